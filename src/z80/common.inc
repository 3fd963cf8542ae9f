; SPDX-License-Identifier: MIT

; What the assembly files share. build-aux/print-memory.c writes memory.inc, from memory.h.

        .include "memory.inc"

ULA             = 0xFE
KEMPSTON        = 0x1F
