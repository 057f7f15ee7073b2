@ Single-precision arithmetic for the ARM7TDMI, in place of the compiler's: ARM code in the fast memory.
@
@ Results are those of IEEE 754, rounded to nearest with ties to even. Zeros and ordinary numbers are
@ handled here. Anything near the ends of the range goes on to the compiler's routine.
@ Operands come in r0 and r1, the result goes in r0, and r1 to r3 and r12 are scratch.

    .syntax unified
    .pushsection .iwram.float, "ax", %progbits
    .arm
    .balign 4

@ The fast memory is out of a call's reach from the cartridge, so each function starts there and jumps.
@ Building the address takes half the time of the linker's own jump, which loads it.
.macro function name
    .pushsection .text.\name, "ax", %progbits
    .thumb
    .balign 2
    .global \name
    .type \name, %function
\name:
    movs    r3, #3
    lsls    r3, #16
    adds    r3, #:lower8_15:fast\name
    lsls    r3, #8
    adds    r3, #:lower0_7:fast\name
    bx      r3
    .popsection
    .arm
fast\name:
.endm

.macro hand_over name
    ldr     r12, =\name
    bx      r12
.endm

@ Returns the number whose sign and exponent, less one, are in r2, and whose significand fills r0.
@ The lowest bit of r0 must be set if any below it was lost.
.macro round_and_return
    movs    r1, r0, lsl #25             @ C: half or more. Z: nothing below the half.
    mov     r0, r0, lsr #8
    adc     r0, r0, r2, lsl #23         @ The leading bit makes up the exponent.
    bxcc    lr
    biceq   r0, r0, #1
    bx      lr
.endm

@ Leaves the significands of r0 and r1 in them, with the leading bit at the top. Keeps the flags.
.macro significands
    mov     r12, #0x80000000
    orr     r0, r12, r0, lsl #8
    orr     r1, r12, r1, lsl #8
.endm

@ Shifts r1 right by r3, setting its lowest bit if any is lost.
.macro align_lesser
    rsb     r12, r3, #32
    movs    r12, r1, lsl r12
    mov     r1, r1, lsr r3
    orrne   r1, r1, #1
.endm

function __aeabi_fsub
    eor     r1, r1, #0x80000000
function __aeabi_fadd
    movs    r3, r1, lsl #1
    beq     .Ladd_zero
    movs    r2, r0, lsl #1
    moveq   r0, r1
    bxeq    lr
    subs    r12, r2, r3
    sublo   r2, r2, r12                 @ Swap, so that r0 has the greater magnitude.
    addlo   r3, r3, r12
    movlo   r12, r0
    movlo   r0, r1
    movlo   r1, r12
    cmp     r2, #254 << 24
    rsbslo  r12, r3, #32 << 24
    bhs     .Ladd_rare
    mov     r2, r2, lsr #24
    sub     r3, r2, r3, lsr #24
    cmp     r3, #25
    bxhi    lr                          @ The lesser is too small to count.
    teq     r0, r1
    mov     r2, r0, lsr #23
    significands
    bmi     .Ladd_opposite
    align_lesser
    adds    r0, r0, r1
    subcc   r2, r2, #1
    andcs   r1, r0, #1
    orrcs   r0, r1, r0, rrx
    round_and_return
.Ladd_opposite:
    align_lesser
    subs    r0, r0, r1
    bxeq    lr
    sub     r2, r2, #1
    bmi     .Lround
.Lnormalize:
.irp places, 16, 8, 4, 2, 1
    cmp     r0, #1 << (32 - \places)
    movlo   r0, r0, lsl #\places
    sublo   r2, r2, #\places
.endr
.Lround:
    round_and_return
.Ladd_zero:
    cmp     r0, #0x80000000
    moveq   r0, r1
    bx      lr
.Ladd_rare:
    hand_over __addsf3

function __aeabi_i2f
    movs    r2, r0, lsr #31
    rsbne   r0, r0, #0
    b       .Lfrom_magnitude
function __aeabi_ui2f
    mov     r2, #0
.Lfrom_magnitude:
    cmp     r0, #0
    bxeq    lr
    mov     r2, r2, lsl #8
    orr     r2, r2, #127 + 31 - 1
    b       .Lnormalize

function __aeabi_fmul
    cmp     r1, #0x3f800000             @ Most scales are 1.
    bxeq    lr
    cmp     r0, #0x3f800000
    moveq   r0, r1
    bxeq    lr
    mov     r12, #255
    ands    r2, r12, r0, lsr #23
    andsne  r3, r12, r1, lsr #23
    beq     .Lmultiply_small
    cmp     r2, #255
    cmpne   r3, #255
    add     r2, r2, r3
    sub     r2, r2, #128
    cmplo   r2, #253
    bhs     .Lmultiply_rare
    teq     r0, r1
    orrmi   r2, r2, #256
    significands
    umull   r3, r12, r0, r1
    cmp     r3, #0
    orrne   r12, r12, #1
    movs    r0, r12
    addmi   r2, r2, #1
    movpl   r0, r0, lsl #1
    round_and_return
.Lmultiply_small:
    movs    r2, r0, lsl #1
    mov     r3, r1, lsl #1
    cmpne   r3, #0
    bne     .Lmultiply_rare
    orr     r2, r2, r3
    cmp     r2, #255 << 24
    eorlo   r0, r0, r1                  @ Zero times a finite number.
    andlo   r0, r0, #0x80000000
    bxlo    lr
.Lmultiply_rare:
    hand_over __mulsf3

function __aeabi_fdiv
    mov     r12, #255
    ands    r3, r12, r1, lsr #23
    cmpne   r3, #255
    beq     .Ldivide_rare
    ands    r2, r12, r0, lsr #23
    beq     .Ldivide_small
    cmp     r2, #255
    sub     r2, r2, r3
    add     r2, r2, #125
    cmplo   r2, #253
    bhs     .Ldivide_rare
    teq     r0, r1
    orrmi   r2, r2, #256
    significands
    mov     r0, r0, lsr #8
    cmp     r1, #0x80000000
    addeq   r2, r2, #1                  @ By a power of two, only the exponent changes.
    addeq   r0, r0, r2, lsl #23
    bxeq    lr
    mov     r1, r1, lsr #8
    cmp     r0, r1
    addhs   r2, r2, #1
    movlo   r0, r0, lsl #1
    mov     r3, #1 << 7                 @ This bit is carried out after 25 more.
.Ldivide_more:
.rept 5
    cmp     r0, r1
    subhs   r0, r0, r1
    adcs    r3, r3, r3
    mov     r0, r0, lsl #1
.endr
    bcc     .Ldivide_more
    movs    r3, r3, lsr #1              @ A quotient is never a tie.
    adc     r0, r3, r2, lsl #23
    bx      lr
.Ldivide_small:
    movs    r2, r0, lsl #1
    eoreq   r0, r0, r1
    andeq   r0, r0, #0x80000000
    bxeq    lr
.Ldivide_rare:
    hand_over __divsf3

@ Goes to `unordered` if r0 or r1 is NaN, and else compares them as signed integers that are in the
@ same order. Keeps r0 and r1.
.macro compare unordered
    mov     r12, #255 << 24
    cmp     r12, r0, lsl #1
    cmphs   r12, r1, lsl #1
    blo     \unordered
    movs    r2, r0
    rsbmi   r2, r2, #0x80000000
    movs    r3, r1
    rsbmi   r3, r3, #0x80000000
    cmp     r2, r3
.endm

.macro comparison condition
function __aeabi_fcmp\condition
    compare .Lfalse
    mov     r0, #0
    mov\condition r0, #1
    bx      lr
.endm

    comparison eq
    comparison lt
    comparison le
    comparison gt
    comparison ge
.Lfalse:
    mov     r0, #0
    bx      lr

@ Toward zero. Rust checks the range first.
function __aeabi_f2uiz
    mov     r2, r0, lsl #1
    mov     r2, r2, lsr #24
    rsb     r2, r2, #127 + 31
    mov     r0, r0, lsl #8
    orr     r0, r0, #0x80000000
    mov     r0, r0, lsr r2
    bx      lr

function fminf
    compare .Lnot_nan
    movgt   r0, r1
    bx      lr
function fmaxf
    compare .Lnot_nan
    movlt   r0, r1
    bx      lr
.Lnot_nan:
    cmp     r12, r0, lsl #1
    movlo   r0, r1
    bx      lr

@ The product of 64-bit integers, for square roots and hashes. Its operands fill r0 to r3.
    .global __aeabi_lmul
    .type __aeabi_lmul, %function
__aeabi_lmul:
    mul     r12, r0, r3
    mla     r12, r2, r1, r12
    umull   r3, r1, r0, r2
    add     r1, r1, r12
    mov     r0, r3
    bx      lr

    .pool
    .popsection
    .thumb
