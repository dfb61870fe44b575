"""The one exception that users are meant to read."""


class UsageError(Exception):
    """Bad usage or unreadable input. The text names the cause and the cure; the CLI exits with status 2."""


class CameraError(UsageError):
    """The camera gives no picture."""


def unreadable(error: OSError, path: object = None) -> UsageError:
    return UsageError(f"Cannot read {path or error.filename}: {error.strerror}. Check the path and its permissions.")


def unwritable(error: OSError, path: object) -> UsageError:
    return UsageError(f"Cannot write to {path}: {error.strerror or error}. Free some space, or give another --out.")
