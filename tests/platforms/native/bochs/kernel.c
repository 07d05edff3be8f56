// Just enough of Linux to run one static program that reads stdin and writes stdout. The disk
// brings the program and its input, and takes its output away; bochs.js is the other side.
#include <asm/prctl.h>
#include <elf.h>
#include <errno.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/io.h>
#include <sys/syscall.h>

// NOLINTBEGIN(performance-no-int-to-ptr): addresses are what a kernel deals in.

enum { SECTOR = 512, HEAP = 16 << 20, HEAP_END = 64 << 20, INBOX = 64 << 20, OUTBOX = 96 << 20 };

static struct {
  uint32_t program_size, input_size;
  char bytes[];
} *const inbox = (void *)INBOX;

static struct {
  uint32_t exited, status, output_size;
  char bytes[];
} *const outbox = (void *)OUTBOX;

static size_t input_used;
static uintptr_t heap_top;

static void copy(void *to, const void *from, size_t size) {
  __asm__ volatile("rep movsb" : "+D"(to), "+S"(from), "+c"(size) : : "memory");
}

enum { ATA_DATA = 0x1f0, ATA_COUNT = 0x1f2, ATA_ADDRESS, ATA_COMMAND = 0x1f7, ATA_BUSY = 0x80 };
typedef enum { ATA_READ = 0x20, ATA_WRITE = 0x30 } direction;

// Moves the start of the disk, a sector at a time.
static void transfer(direction command, void *memory, size_t size) {
  for (uint32_t sector = 0; sector * SECTOR < size; sector++) {
    outb(1, ATA_COUNT);
    for (int i = 0; i < 4; i++)
      outb((uint8_t)((sector | 0xe0000000) >> 8 * i), (uint16_t)(ATA_ADDRESS + i));
    outb((uint8_t)command, ATA_COMMAND);
    while (inb(ATA_COMMAND) & ATA_BUSY) continue;
    char *bytes = (char *)memory + sector * SECTOR;
    command == ATA_READ ? insw(ATA_DATA, bytes, SECTOR / 2) : outsw(ATA_DATA, bytes, SECTOR / 2);
    __asm__ volatile("" : : : "memory");
  }
}

// Returns the entry point.
uintptr_t load_program(void) {
  transfer(ATA_READ, inbox, sizeof *inbox);
  transfer(ATA_READ, inbox, sizeof *inbox + inbox->program_size + inbox->input_size);
  const Elf64_Ehdr *header = (const void *)inbox->bytes;
  const Elf64_Phdr *segment = (const void *)(inbox->bytes + header->e_phoff);
  for (int i = 0; i < header->e_phnum; i++, segment++) {
    if (segment->p_type == PT_LOAD)
      copy((void *)segment->p_vaddr, inbox->bytes + segment->p_offset, segment->p_filesz);
  }
  heap_top = HEAP;
  return header->e_entry;
}

// Writes to stdout and stderr alike go to the outbox.
intptr_t system_call(uintptr_t first, uintptr_t second, size_t size, int number) {
  switch (number) {
  case SYS_read:
    if (size > inbox->input_size - input_used) size = inbox->input_size - input_used;
    copy((void *)second, inbox->bytes + inbox->program_size + input_used, size);
    input_used += size;
    return (intptr_t)size;
  case SYS_write:
    copy(outbox->bytes + outbox->output_size, (void *)second, size);
    outbox->output_size += (uint32_t)size;
    return (intptr_t)size;
  case SYS_brk:
    // malloc takes memory that it has just been given to be zero, so none is ever taken back.
    if (first > heap_top && first <= HEAP_END) heap_top = first;
    return (intptr_t)heap_top;
  case SYS_arch_prctl:
    if (first != ARCH_SET_FS) return -EINVAL;
    __asm__ volatile("wrmsr" : : "c"(0xc0000100), "a"(second), "d"(0));
    return 0;
  case SYS_mprotect: return 0;
  case SYS_exit_group:
    outbox->exited = 1;
    outbox->status = (uint32_t)first;
    transfer(ATA_WRITE, outbox, sizeof *outbox + outbox->output_size);
    __builtin_trap(); // with no handler, any fault ends the emulation
  default: return -ENOSYS;
  }
}

// NOLINTEND(performance-no-int-to-ptr)
