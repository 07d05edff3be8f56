// A program that needs a little more than BYTES of stack.
#ifndef BYTES
#define BYTES 1
#endif

int main(void) {
  volatile char bytes[BYTES];
  bytes[0] = 0;
  return bytes[0];
}
