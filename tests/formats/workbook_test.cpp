#include "formats/sheets/workbook.h"

#include <gmock/gmock.h>
#include <minizip/zip.h>

#include <map>

#include "formats/texts.h"
#include "support/doors_tallies.h"
#include "support/scratch.h"

namespace monty {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::refusal;

std::string zipped(const std::map<std::string, std::string>& files) {
  const testing::Scratch scratch;
  zipFile zip = zipOpen((scratch / "a.zip").c_str(), APPEND_STATUS_CREATE);
  for (const auto& [name, text] : files) {
    zipOpenNewFileInZip(zip, name.c_str(), nullptr, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED, 1);
    zipWriteInFileInZip(zip, text.data(), static_cast<unsigned>(text.size()));
    zipCloseFileInZip(zip);
  }
  zipClose(zip, nullptr);
  return read_file(scratch / "a.zip", 10 * megabyte);
}

/// Each of the tabs shows the same sheet.
std::string workbook(const std::string& sheet, const std::string& strings = "",
                     const std::string& tabs = R"(<sheet name="One" r:id="a"/>)") {
  return zipped({{"_rels/.rels", R"(<R><Relationship Id="a" Type="x/officeDocument" Target="xl/book.xml"/></R>)"},
                 {"xl/book.xml", "<workbook>" + tabs + "</workbook>"},
                 {"xl/_rels/book.xml.rels", R"(<R><Relationship Id="a" Type="x/worksheet" Target="/xl/s.xml"/>
                                                  <Relationship Id="b" Type="x/sharedStrings" Target="t.xml"/>
                                                  <Relationship Id="c" Type="x/styles" Target="u.xml"/></R>)"},
                 {"xl/u.xml", R"(<s><numFmts><numFmt numFmtId="164" formatCode="[$-409]d\-mmm"/>
                     <numFmt numFmtId="165" formatCode="[Red]0\ &quot;days&quot;"/></numFmts>
                     <cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
                     <cellXfs><xf/><xf numFmtId="164"/><xf numFmtId="165"/><xf numFmtId="20"/></cellXfs></s>)"},
                 {"xl/s.xml", sheet},
                 {"xl/t.xml", "<sst>" + strings + "</sst>"}});
}

std::string repeated(std::string_view text, int times) {
  std::string result;
  while (times-- > 0) result += text;
  return result;
}

TEST(Workbook, ReadsAFormsResponsesFromTheSheetThatHasThem) {
  EXPECT_THAT(load_tallies(MONTY_TEST_DATA "/tallies/form.xlsx"),
              ElementsAre(ClassRow{"Équipe 1", {{1, 2}, {}}}, ClassRow{"山羊", {{1, 1}, {0, 1}}}));
}

TEST(Workbook, ReadsEveryKindOfCellInItsPlace) {
  const auto bytes =
      workbook(R"(<x:s><x:row r="2"><x:c r="B2" t="s"><x:v>1</x:v></x:c><c t="b"><v>1</v></c><c r="F2" s="1"/></x:row>
      <row><c t="inlineStr"><is><t>a, &amp;_x000D_b</t></is></c><c><f>SUM(A1)</f><v>14</v></c><c t="str"><v>x</v></c></row></x:s>)",
               "<si><t/></si><si><r><t>山</t></r><r><t>羊</t></r><rPh><t>やぎ</t></rPh></si>");
  EXPECT_EQ(read_workbook(bytes).at(0).csv, "\n,山羊,TRUE\n\"a, &\rb\",14,x\n");
}

TEST(Workbook, ADateIsNeverACount) {
  const std::string sheet =
      R"(<row><c s="1"><v>46213</v></c><c s="2"><v>7</v></c><c s="3"><v>0.25</v></c><c><v>7</v></c></row>)";
  EXPECT_EQ(read_workbook(workbook(sheet)).at(0).csv, "2026-07-10,7,06:00:00,7\n");
  EXPECT_THAT(read_workbook(workbook(sheet, "", R"(<workbookPr date1904="1"/><sheet r:id="a"/>)")).at(0).csv,
              HasSubstr("2030-07-11"));
  EXPECT_THAT(refusal([] { load_tallies(MONTY_TEST_DATA "/tallies/date-count.xlsx"); }), HasSubstr("C3 is a date"));
  EXPECT_THAT(refusal([] { parse_tallies("strategy,result,n\nswitch,car,2026-07-10\nstay,car,2026-03-10"); }),
              HasSubstr("C2 is a date"));
}

TEST(Workbook, AFormulaWithNoSavedValueIsNeverABlank) {
  EXPECT_THAT(refusal([] { load_tallies(MONTY_TEST_DATA "/tallies/formula-nocache.xlsx"); }),
              HasSubstr("B3 is a formula with no saved value"));
  const std::string sheet = R"(<row><c><f>A2</f></c><c t="str"><f>""</f><v/></c><c><f>A2</f><v>0</v></c></row>)";
  EXPECT_EQ(read_workbook(workbook(sheet)).at(0).csv, "#FORMULA?,,0\n");
  EXPECT_EQ(read_workbook(workbook(sheet, "", R"(<sheet r:id="a"/><calcPr fullCalcOnLoad="1"/>)")).at(0).csv,
            "#FORMULA?,,#FORMULA?\n");
  EXPECT_THAT(parse_tallies("group,stay wins,stay games,rate\nA,1,2,#FORMULA?\nTotal,#FORMULA?,#FORMULA?"),
              ElementsAre(ClassRow{"A", {{}, {1, 2}}}))
      << "no count depends on these";
}

TEST(Workbook, NamesASecondSheetOfTalliesAndSkipsAHiddenOne) {
  const std::string sheet =
      "<s><row><c><v>strategy</v></c><c><v>result</v></c></row><row><c><v>stay</v></c><c><v>car</v></c></row></s>";
  const auto bytes =
      workbook(sheet, "",
               R"(<sheet name="Old" state="hidden" r:id="a"/><sheet name="7a" r:id="a"/><sheet name="7b" r:id="a"/>)");
  EXPECT_THAT(refusal([&] { parse_tallies(bytes); }),
              HasSubstr("The sheet '7b' holds tallies too, but only '7a' is read"));
}

TEST(Workbook, RefusesWhatWouldFillTheMemory) {
  const auto why = [](const std::string& bytes) { return refusal([&] { read_workbook(bytes); }); };
  EXPECT_THAT(why(workbook("<s>" + std::string(megabyte, ' ') + "</s>", "", repeated(R"(<sheet r:id="a"/>)", 201))),
              HasSubstr("more than 200 MB"));
  EXPECT_THAT(why(workbook("<row>" + repeated(R"(<c t="s"><v>0</v></c>)", 101) + "</row>",
                           "<si><t>" + std::string(megabyte / 2, 'x') + "</t></si>")),
              HasSubstr("more than 50 MB"));
  for (const std::string& sheet :
       {std::string(R"(<!DOCTYPE s [<!ENTITY a "b">]><s>&a;</s>)"), std::string(R"(<row r="99999999"/>)"),
        std::string(R"(<c r="ZZZZ1"/>)"), std::string(R"(<c t="s"><v>7</v></c>)"),
        repeated("<a>", 200) + repeated("</a>", 200), "<s a='" + std::string(2 * megabyte, 'x') + "'/>"}) {
    EXPECT_THAT(why(workbook(sheet)), HasSubstr("not a whole .xlsx workbook")) << sheet.substr(0, 50);
  }
  EXPECT_THAT(why(zipped({{"content.xml", "<a/>"}})), HasSubstr("no .xlsx workbook"));
}

TEST(Workbook, ADamagedOneIsReadRightOrRefused) {
  const std::string bytes = read_file(MONTY_TEST_DATA "/tallies/form.xlsx", megabyte);
  const auto groups = parse_tallies(bytes);
  for (std::size_t at = 0; at < bytes.size(); at += 13) {
    std::string changed = bytes;
    changed[at] ^= 0x10;
    refusal([&] { EXPECT_EQ(parse_tallies(changed), groups) << at; });
    EXPECT_NE(refusal([&] { parse_tallies(bytes.substr(0, at)); }), "accepted");
  }
}

TEST(Workbook, TheSheetIsChosenForTheTableThatIsWanted) {
  const auto row = [](std::initializer_list<std::string> cells) {
    std::string xml;
    for (const std::string& cell : cells) xml += "<c><v>" + cell + "</v></c>";
    return "<row>" + xml + "</row>";
  };
  const std::string bytes =
      zipped({{"_rels/.rels", R"(<R><Relationship Id="a" Type="x/officeDocument" Target="xl/book.xml"/></R>)"},
              {"xl/book.xml", R"(<workbook><sheet name="Doors" r:id="a"/><sheet name="Parties" r:id="b"/></workbook>)"},
              {"xl/_rels/book.xml.rels", R"(<R><Relationship Id="a" Type="x/worksheet" Target="a.xml"/>
                                        <Relationship Id="b" Type="x/worksheet" Target="b.xml"/></R>)"},
              {"xl/a.xml", "<s>" + row({"strategy", "result"}) + row({"stay", "car"}) + "</s>"},
              {"xl/b.xml", "<s>" + row({"A", "4", "10"}) + "</s>"}});
  const TableKind parties{.name = "birthday", .columns = {{"match"}}};
  EXPECT_THAT(parse_class(parties, bytes, {}), ElementsAre(ClassRow{"A", {{4, 10}}}));
  EXPECT_THAT(parse_tallies(bytes), ElementsAre(ClassRow{"Class", {{}, {1, 1}}}));
}

}  // namespace
}  // namespace monty
