"""The cause of a file error, in a family's words."""

import errno

from compendium.message import Msg, msg

_CAUSES = {
    errno.EACCES: "forbidden",
    errno.EPERM: "forbidden",
    errno.EROFS: "forbidden",
    errno.ENOSPC: "full",
    errno.EDQUOT: "full",
    errno.ENOENT: "missing",
    errno.EISDIR: "folder",
    errno.ENOTDIR: "blocked",
    errno.EEXIST: "blocked",
}


class UnfitFile(OSError):
    """The system can read the file, but the box cannot take it."""

    def __init__(self, cause: Msg) -> None:
        super().__init__(cause.key)
        self.cause = cause


def breaks_off(error: UnicodeDecodeError) -> bool:
    """The file ends in the middle of a letter, so it is not its encoding that is wrong."""
    return error.end == len(error.object)


def cause(error: OSError | UnicodeDecodeError) -> Msg:
    if isinstance(error, UnfitFile):
        return error.cause
    if isinstance(error, UnicodeDecodeError):
        if breaks_off(error):
            return msg("cause", kind="cut")
        return msg("cause-encoding", line=error.object.count(b"\n", 0, error.start) + 1)
    known = _CAUSES.get(error.errno or 0)
    return msg("cause", kind=known) if known else msg("cause-unknown", detail=error.strerror or str(error))
