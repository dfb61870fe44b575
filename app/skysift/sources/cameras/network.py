"""Connecting to a stream. FFmpeg is held to the protocols and formats of a camera, so no stream can name a file."""

import io
import ipaddress
import socket
import time
from collections import Counter
from collections.abc import Generator
from typing import Any
from urllib.parse import SplitResult, parse_qs, urlsplit

import av

from skysift.errors import UsageError
from skysift.sources.cameras.driver import POLL_S, SILENCE_S, STARTING_S, Patience
from skysift.sources.cameras.names import safe_name
from skysift.sources.video import LENIENT_TAGS

PROTOCOLS = {"rtsp": "tcp,udp,rtp", "udp": "udp,rtp", "rtp": "udp,rtp", "tcp": "tcp"}
OPTIONS = {
    "format_whitelist": "rtsp,rtp,sdp,mpegts,h264,hevc",
    "analyzeduration": "1",  # in microseconds, as is the next; the decoder finds out the rest
    "max_delay": "100000",  # the wait for a datagram that is out of order
    "fpsprobesize": "0",
    "probesize": "1000000",
}
DATAGRAM_OPTIONS = {"buffer_size": "4000000"}  # a key frame comes in one burst
TS_PACKET_BYTES, TS_SYNC, RTP_TS = 188, 0x47, 33
AGREEING_DATAGRAMS = 4
CURE = "Check the camera's power, its address and the URL."


def connect(url: str, rtsp_transport: str) -> Generator[None, None, av.container.InputContainer]:
    parts = _parts(url)
    options = OPTIONS | {"protocol_whitelist": PROTOCOLS[parts.scheme]}
    target: Any = parts.scheme + url[len(parts.scheme) :]
    kind = None
    if parts.scheme == "rtsp":
        options |= {"rtsp_transport": rtsp_transport, "allowed_media_types": "video"}
        options |= DATAGRAM_OPTIONS if rtsp_transport == "udp" else {}
    elif parts.scheme != "tcp":
        target, kind, more = yield from _listened_to(parts)
        options |= DATAGRAM_OPTIONS | more
    due_s = time.monotonic() + STARTING_S
    try:
        return av.open(
            target, "r", format=kind, container_options=options, timeout=(STARTING_S, SILENCE_S), **LENIENT_TAGS
        )
    except av.FFmpegError as error:
        # RTSP reports a time-out as invalid data.
        raise refusal(url, error, time.monotonic() > due_s - POLL_S) from None


def refusal(url: str, error: av.FFmpegError, is_late: bool = False) -> UsageError:
    """The error's own text holds the URL, password and all."""
    name = safe_name(url)
    if isinstance(error, av.error.HTTPUnauthorizedError | av.error.HTTPForbiddenError):
        return UsageError(f"The camera refuses the password at {name}. Write rtsp://USER:PASSWORD@HOST/PATH.")
    if isinstance(error, av.error.HTTPNotFoundError):
        return UsageError(f"The camera has no such stream at {name}. Look up the URL's path in its manual.")
    if is_late or isinstance(error, av.error.ExitError | TimeoutError):
        return UsageError(f"The camera does not answer at {name}. {CURE}")
    return UsageError(f"No stream from the camera at {name} ({error.strerror}). {CURE}")


def _parts(url: str) -> SplitResult:
    try:
        parts = urlsplit(url)
        if parts.scheme in PROTOCOLS and (parts.port or (parts.scheme == "rtsp" and parts.hostname)):
            return parts
    except ValueError:
        pass
    raise UsageError(
        f"Not a camera's URL: {safe_name(url)}. Write rtsp://HOST/PATH, udp://:PORT or tcp://HOST:PORT. "
        "In a password, write / ? # as %2F %3F %23."
    )


def _listened_to(parts: SplitResult) -> Generator[None, None, tuple[Any, str | None, dict[str, str]]]:
    """What FFmpeg must open, in which format and with what options. Bare RTP does not say what it carries."""
    host, port = parts.hostname or "0.0.0.0", parts.port
    try:
        address = ipaddress.IPv4Address(socket.gethostbyname(host))
        # FFmpeg's spelling of the interface on which to join a multicast group.
        local = parse_qs(parts.query).get("localaddr", ["0.0.0.0"])[0] if address.is_multicast else str(address)
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as listener:
            if address.is_multicast:
                listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                listener.setsockopt(
                    socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, address.packed + socket.inet_aton(local)
                )
            listener.bind(("" if address.is_multicast else local, port))
            payload_type, kind = yield from _sniffed(listener, port)
    except OSError as error:
        raise UsageError(
            f"Cannot listen for the camera on port {port} ({error.strerror}). "
            f"Stop whatever else uses it, and give this computer's address or none: udp://:{port}"
        ) from None
    options = {"localaddr": local}
    if payload_type is None:
        return f"udp://{address}:{port}", kind, options | {"overrun_nonfatal": "1"}
    lines = ["v=0", f"c=IN IP4 {address}", f"m=video {port} RTP/AVP {payload_type}"]
    if kind != "mpegts":
        lines.append(f"a=rtpmap:{payload_type} {'H264' if kind == 'h264' else 'H265'}/90000")
    return io.BytesIO("\r\n".join([*lines, ""]).encode()), "sdp", options


def _sniffed(listener: socket.socket, port: int | None) -> Generator[None, None, tuple[int | None, str]]:
    """The RTP payload type, if it is RTP, and FFmpeg's name for the contents."""
    listener.settimeout(POLL_S)
    patience = Patience(f"Have it send H.264 or H.265 to this computer's UDP port {port}, as RTP or MPEG-TS.")
    votes: Counter[tuple[int | None, str]] = Counter()
    while True:
        patience.check()
        yield None
        try:
            found = _contents(listener.recv(65536))
        except TimeoutError:
            continue
        if found:
            votes[found] += 1
            if votes[found] >= AGREEING_DATAGRAMS:
                return found


def _contents(datagram: bytes) -> tuple[int | None, str] | None:
    if len(datagram) >= TS_PACKET_BYTES and set(datagram[::TS_PACKET_BYTES]) == {TS_SYNC}:
        return None, "mpegts"
    if datagram.startswith((b"\0\0\1", b"\0\0\0\1")):
        codec = _codec(datagram.partition(b"\1")[2])
        return (None, codec) if codec else None
    if len(datagram) < 16 or datagram[0] >> 6 != 2:
        return None
    payload_type, start = datagram[1] & 0x7F, 12 + 4 * (datagram[0] & 0x0F)
    if datagram[0] & 0x10:  # a header extension, which counts its own words
        start += 4 + 4 * int.from_bytes(datagram[start + 2 : start + 4], "big")
    codec = "mpegts" if payload_type == RTP_TS else _codec(datagram[start:]) if payload_type >= 96 else None
    return (payload_type, codec) if codec else None


def _codec(unit: bytes) -> str | None:
    """By a unit's header. H.265's has two bytes, which in a single layer are an even one and a small one."""
    if len(unit) < 2 or unit[0] & 0x80:
        return None
    if unit[0] % 2 == 0 and 1 <= unit[1] <= 4 and unit[0] >> 1 in (0, 1, 19, 20, 21, 32, 33, 34, 35, 48, 49):
        return "hevc"
    return "h264" if unit[0] & 0x1F in (1, 5, 7, 8, 9, 24, 28) else None
