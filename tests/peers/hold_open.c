/* Holds a file as Excel does, so that others may only read it, until its input ends: hold_open FILE. */
#include <stdio.h>
#include <windows.h>

int main(int argc, char **argv) {
  if (argc < 2 || CreateFileA(argv[1], GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL) == INVALID_HANDLE_VALUE) {
    return 1;
  }
  puts("held");
  fflush(stdout);
  getchar();
  return 0;
}
