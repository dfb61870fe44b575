"""The few structures and requests of Linux's videodev2.h that capture needs."""

from ctypes import Structure, Union, c_char, c_long, c_uint8, c_uint32, c_ulong, c_void_p, sizeof
from typing import Any

CAPTURE = 1  # the buffer type
MMAP = 1
DISCRETE = 1
BUFFER_ERROR = 0x40
ENCODING_709 = 2
QUANTIZATION_FULL = 1
SPACE_709, SPACE_JPEG = 3, 7  # these imply the two above, where a driver leaves them 0


def _words(names: str) -> list[tuple[str, Any]]:
    return [(name, c_uint32) for name in names.split()]


class Capability(Structure):
    _fields_ = (("driver", c_char * 16), ("card", c_char * 32), ("rest", c_uint32 * 14))


class FormatEntry(Structure):
    _fields_ = (*_words("index type flags"), ("description", c_char * 32), *_words("pixelformat"), ("_", c_uint32 * 4))


class SizeEntry(Structure):
    """`sizes` is a width and a height, or else the least, the most and the step of each."""

    _fields_ = (*_words("index pixel_format type"), ("sizes", c_uint32 * 6), ("_", c_uint32 * 2))


class IntervalEntry(Structure):
    """Of a range of intervals, the fraction is the shortest."""

    _fields_ = (*_words("index pixel_format width height type numerator denominator"), ("_", c_uint32 * 6))


class _PixelFormat(Structure):
    _fields_ = _words(
        "width height pixelformat field bytesperline sizeimage colorspace priv flags ycbcr_enc quantization xfer_func"
    )


class _AnyFormat(Union):
    _fields_ = (("pix", _PixelFormat), ("_size", c_uint8 * 200), ("_alignment", c_void_p))


class Format(Structure):
    _fields_ = (("type", c_uint32), ("fmt", _AnyFormat))


class StreamParameters(Structure):
    _fields_ = (*_words("type capability capturemode numerator denominator"), ("_", c_uint8 * 184))


class BufferRequest(Structure):
    _fields_ = (*_words("count type memory"), ("_", c_uint32 * 2))


class _Place(Union):
    _fields_ = (("offset", c_uint32), ("userptr", c_ulong))


class Buffer(Structure):
    _fields_ = (
        *_words("index type bytesused flags field"),
        ("tv_sec", c_long),
        ("tv_usec", c_long),
        ("timecode", c_uint32 * 4),
        *_words("sequence memory"),
        ("m", _Place),
        *_words("length reserved2 request_fd"),
    )


def _request(number: int, argument: Any, direction: int = 3) -> int:
    return direction << 30 | sizeof(argument) << 16 | ord("V") << 8 | number


QUERYCAP = _request(0, Capability, direction=2)
ENUM_FMT = _request(2, FormatEntry)
S_FMT = _request(5, Format)
REQBUFS = _request(8, BufferRequest)
QUERYBUF = _request(9, Buffer)
QBUF = _request(15, Buffer)
DQBUF = _request(17, Buffer)
STREAMON = _request(18, c_uint32, direction=1)
S_PARM = _request(22, StreamParameters)
ENUM_FRAMESIZES = _request(74, SizeEntry)
ENUM_FRAMEINTERVALS = _request(75, IntervalEntry)
G_FMT = _request(4, Format)
