// Linked in under AddressSanitizer only. Once SDL unloads the GL driver, whatever the driver's own globals held looks
// like a leak, and from an address with no name, which no suppression can match.
extern "C" int dlclose(void* /*library*/) { return 0; }
