"""The machine's own limits, to compare the heaviest kernels with."""

from jobs import Job, Peers

PEERS: Peers = {}


def command_line(job: Job, path: str) -> list[str] | None:  # noqa: ARG001
    return None


# Each job gives the seconds for 10⁹ operations. "read-8:800" reads 8 bytes at a time, at random
# places in a table of 800 kilobytes.
JOBS = [
    Job("limit", method, "-")
    for method in ("flops", "read-8:800", "read-8:8000", "read-8:80000", "read-128:520")
]
