from jobs import Job

PEERS = {}


def command_line(job, path):
    return None


# Seconds for 10⁹ operations: flops, or reads of so many bytes at random in a table of so many kilobytes.
JOBS = [
    Job("limit", method, "-")
    for method in ("flops", "read-8:800", "read-8:8000", "read-8:80000", "read-128:520")
]
