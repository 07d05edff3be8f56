/* A PC's 64 KB of ROM, with the reset vector at its end. */
OUTPUT_FORMAT(binary)
SECTIONS {
  .bss 0x10000 (NOLOAD) : { *(.bss) }
  .text 0xf0000 : { *(.text*) *(.rodata*) }
  .reset 0xffff0 : { *(.reset) }
  /DISCARD/ : { *(*) }
}
