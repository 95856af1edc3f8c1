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


def cause(error: OSError) -> Msg:
    if error.errno == errno.EFBIG and (error.strerror or "").endswith("MB"):
        return msg("cause-too-large", limit=error.strerror)
    known = _CAUSES.get(error.errno or 0)
    return msg("cause", kind=known) if known else msg("cause-unknown", detail=error.strerror or str(error))
