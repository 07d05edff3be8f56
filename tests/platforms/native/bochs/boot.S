// The ROM's first steps: from reset to 64-bit mode with AVX-512 on, and the way in and out of
// kernel.c. Everything runs in ring 0, in one gigabyte mapped to itself.
#define PAGE_TABLES 0x1000
#define STACK_TOP 0x400000 // where the program starts, so that the stack grows away from it
#define EFER 0xc0000080
#define STAR 0xc0000081
#define LSTAR 0xc0000082

.macro set_msr register, high, low
  mov $\register, %ecx
  mov $\high, %edx
  mov $\low, %eax
  wrmsr
.endm

.code16
.section .reset, "ax"
  ljmp $0xf000, $0 // start
  .balign 16

.text
start:
  movl $PAGE_TABLES + 0x1003, PAGE_TABLES
  movl $0x83, PAGE_TABLES + 0x1000 // one writable page of a gigabyte
  mov $PAGE_TABLES, %eax
  mov %eax, %cr3
  mov $0x40620, %eax // OSXSAVE, OSXMMEXCPT, OSFXSR, PAE
  mov %eax, %cr4
  set_msr EFER, 0, 0x101 // long mode, SYSCALL
  lgdtl %cs:descriptors - start
  mov $0x80000003, %eax // paging, MP, protection
  mov %eax, %cr0
  ljmpl $8, $long_mode

.code64
long_mode:
  mov $STACK_TOP, %esp
  set_msr STAR, 8, 0
  set_msr LSTAR, 0, system_call_entry
  fninit
  xor %ecx, %ecx
  mov $0xe7, %eax // the x87, SSE, AVX and AVX-512 registers
  xsetbv
  call load_program
  // From the top: no auxiliary vector but AT_RANDOM, no environment, no arguments.
  .irp word, 0, 0, 0, start, 25, 0, 0, 0
  push $\word
  .endr
  xor %edx, %edx
  jmp *%rax

system_call_entry:
  sub $128, %rsp // past the caller's red zone
  .irp register, rcx, r11, rdi, rsi, rdx, r8, r9, r10
  push %\register
  .endr
  mov %rax, %rcx
  call system_call
  .irp register, r10, r9, r8, rdx, rsi, rdi, r11, rcx
  pop %\register
  .endr
  add $128, %rsp
  jmp *%rcx

// The unused first descriptor holds the table's size and address. The second is 64-bit code.
descriptors:
  .short 15
  .long descriptors
  .short 0
  .quad 0x00209b0000000000
