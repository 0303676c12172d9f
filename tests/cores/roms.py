"""The smallest programs for five consoles. Each shows a blue screen, or a red one while the
console's A button (I on the PC Engine) is held. All but the PC Engine's, which has no battery, add
one to the first byte of their battery memory when they start."""


def nes():
    code = bytes.fromhex(
        "ee0060"                           # count this start
        "2c0220 10fb"                      # wait for the blanking
        "a901 8d1640 a900 8d1640"          # latch the pad
        "a212 ad1640 2901 f002 a216"       # choose the colour
        "a93f 8d0620 a900 8d0620 8e0720"   # make it the backdrop
        "8d0620 8d0620 4c0380")            # leave the palette, and start again
    return (b"NES\x1a\1\0\2".ljust(16, b"\0") + code.ljust(0x4000 - 6, b"\0")
            + bytes.fromhex("0080") * 3)


def game_boy_colour():
    code = bytes.fromhex(
        "3e0a ea0000 2100a0 34"            # open the battery memory, and count this start
        "f044 fe90 20fa"                   # wait for the blanking
        "3e10 e000 f000 f000"              # read the buttons
        "01007c e601 2003 011f00"          # choose the colour
        "3e80 e068 79 e069 78 e069"        # make it colour 0
        "18dd")
    rom = bytearray(0x8000)
    rom[0x100:0x104] = bytes.fromhex("00 c35001")
    rom[0x143], rom[0x147], rom[0x149] = 0xc0, 0x03, 0x02
    rom[0x14d] = -sum(byte + 1 for byte in rom[0x134:0x14d]) & 0xff
    rom[0x150:0x150 + len(code)] = code
    return bytes(rom)


def game_boy_advance():
    words = (
        0xe3a0040e, 0xe5d01000, 0xe2811001, 0xe5c01000,  # count this start
        0xe3a00301, 0xe3a01000, 0xe5801000,              # turn the screen on
        0xe3a02405,                                      # the palette
        0xe5901130, 0xe3110001,                          # read the buttons
        0x13a01b1f, 0x03a0101f, 0xe1c210b0,              # choose the backdrop
        0xeafffff9)
    header = bytearray(0xc0)
    header[:4] = (0xea00002e).to_bytes(4, "little")
    header[0xb2] = 0x96
    code = b"".join(word.to_bytes(4, "little") for word in words)
    return (bytes(header) + code + b"SRAM_V113").ljust(0x80000, b"\0")


def snes():
    code = bytes.fromhex(
        "78 af000070 1a 8f000070"          # count this start
        "a90f 8d0021 a901 8d0042"          # turn on the screen and the pads
        "ad1242 10fb ad1242 30fb"          # wait for the blanking to end
        "ad1242 10fb"                      # and to start
        "a200 a07c ad1842 1004 a21f a000"  # choose the colour
        "9c2121 8e2221 8c2221 80d9")       # make it the backdrop
    rom = bytearray(code.ljust(0x8000, b"\0"))
    rom[0x7fc0:0x7fd9] = b"COLOURS".ljust(21) + bytes.fromhex("20 02 05 01")
    rom[0x7fdc:0x7fe0] = bytes.fromhex("ffff 0000")
    rom[0x7ffc:0x7ffe] = bytes.fromhex("0080")
    return bytes(rom)


def pc_engine():
    code = bytes.fromhex(
        "78 a9ff 5301"                     # map the hardware
        "030a 1302 2302 030b 131f 2304"    # a picture 256 pixels wide
        "030c 1302 230f 030d 13ef 2300"    # and 240 high
        "a901 8d0010 a903 8d0010 a901 8d0010 9c0010"  # select the buttons
        "a207 ad0010 2901 d002 a238"       # choose the colour
        "9c0204 9c0304 8e0404 9c0504"      # make it the backdrop
        "a901 9c0204 8d0304 8e0404 9c0504 80c7")  # and the border
    return code.ljust(0x2000 - 2, b"\0") + bytes.fromhex("00e0")


# By the core's short name: a file's name, and what makes it.
ROMS = {
    "nestopia": ("colours.nes", nes),
    "gambatte": ("colours.gbc", game_boy_colour),
    "mgba": ("colours.gba", game_boy_advance),
    "bsnes_mercury_performance": ("colours.sfc", snes),
    "mednafen_pce_fast": ("colours.pce", pc_engine),
}
