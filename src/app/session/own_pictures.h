// The user's own doors, goat and car.
#pragma once

#include <deque>
#include <optional>

#include "app/session/notices.h"
#include "app/storage/host.h"
#include "app/storage/kept_pictures.h"
#include "core/store.h"
#include "lab/lab.h"

namespace monty {

/// A picture with the file's bytes, from which it is kept for the next start.
struct BroughtPicture {
  Picture picture;
  std::string bytes;
};

/// A picture of doors, with the outlines that the user is drawing or adjusting.
struct DoorOutlines {
  Picture picture;
  std::vector<Doorway> doorways;
  std::string bytes;  ///< Empty for the picture that is in use already
};

class OwnPictures {
 public:
  OwnPictures(Lab& lab, Store& store, Notices& notices) : lab_(lab), store_(store), notices_(notices) {}

  /// Pictures that the lab has already take the place of the kept ones, for this window only.
  void restore();
  /// One whose role is told by neither its purpose nor its name goes to `unplaced`.
  void open(File file, FilePurpose purpose);
  void use(PictureRole role, BroughtPicture brought);
  void use_doors(DoorOutlines doors);
  void use_built_in(PictureRole role);

  /// Questions for the user, which dialogs answer.
  std::optional<DoorOutlines> outlines;
  std::deque<BroughtPicture> unplaced;

 private:
  Lab& lab_;
  Store& store_;
  Notices& notices_;
};

}  // namespace monty
