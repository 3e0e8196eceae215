// Gives 0 if FlatBuffers' own verifier accepts the pack on standard input, alignment included.
#include <iostream>
#include <iterator>
#include <vector>

#include "pack_generated.h"

int main() {
  const std::vector<uint8_t> bytes(std::istreambuf_iterator<char>(std::cin), {});
  flatbuffers::Verifier verifier(bytes.data(), bytes.size());
  return halfgrid::VerifyPackBuffer(verifier) ? 0 : 1;
}
