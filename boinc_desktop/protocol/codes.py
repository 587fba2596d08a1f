"""Numbers that BOINC's protocols fix (`lib/common_defs.h`, `lib/error_numbers.h`)."""

from enum import IntEnum

# The BOINC release whose protocols we speak. Servers and apps gate features on it. It is the last
# release; 8.3 is the number of BOINC's unreleased work. From 8.2.6 a server takes a Mac that names
# Docker or Podman to have the stock client's Podman machine, so we name neither there.
PROTOCOL_VERSION = (8, 2, 15)
PROTOCOL_VERSION_TEXT = ".".join(map(str, PROTOCOL_VERSION))

GUI_RPC_PORT = 31416
CPU = "CPU"  # the resource that is not a GPU type


def resource_name(resource: str) -> str:
    """A resource's name for people."""
    makers = {"ATI": "AMD", "intel_gpu": "Intel", "apple_gpu": "Apple"}
    return CPU if resource == CPU else f"{makers.get(resource, resource)} GPU"


class TaskState(IntEnum):
    NEW = 0
    DOWNLOADING = 1
    DOWNLOADED = 2
    COMPUTE_ERROR = 3
    UPLOADING = 4
    UPLOADED = 5
    ABORTED = 6
    UPLOAD_FAILED = 7


class ExitStatus(IntEnum):
    """Exit statuses that the client gives a task in place of the app's own."""

    ABORTED_BY_CLIENT = 194
    CHILD_FAILED = 195
    DISK_LIMIT = 196
    TIME_LIMIT = 197
    MEMORY_LIMIT = 198
    CLIENT_EXITING = 199
    UNSTARTED_LATE = 200
    MISSING_GPU = 201
    ABORTED_BY_PROJECT = 202
    ABORTED_BY_USER = 203
    OVERDUE = 209
    COULD_NOT_START = -185
    DOWNLOAD_FAILED = -186
    UPLOAD_FAILED = -187
    TOO_MANY_EXITS = -226


class Error(IntEnum):
    """Error numbers of web RPCs, GUI RPCs and files."""

    OTHER = -1
    CONNECT = -107
    FILE_ACCESS = -108
    PARSE = -112
    HOST_NAME = -113
    GAVE_UP_DOWNLOAD = -114
    GAVE_UP_UPLOAD = -115
    CHECKSUM = -119
    SIGNATURE = -120
    UNSIGNED = -123
    UPLOAD_REFUSED = -128
    ALREADY_ATTACHED = -130
    TOO_BIG = -131
    NO_SUCH_ACCOUNT = -136
    ACCOUNT_EXISTS = -137
    AUTHENTICATOR = -155
    MISSING = -161
    PROJECT_DOWN = -183
    HTTP_TRANSIENT = -184
    BAD_USER_NAME = -188
    INVALID_URL = -189
    RETRY = -199
    WRONG_SIZE = -200
    IN_PROGRESS = -204
    BAD_EMAIL = -205
    BAD_PASSWORD = -206
    EMAIL_IN_USE = -207
    CREATION_DISABLED = -208
    HTTP_PERMANENT = -224
    CONSENT_REQUIRED = -242


class Mode(IntEnum):
    ALWAYS = 1
    AUTO = 2
    NEVER = 3
    RESTORE = 4


class SuspendReason(IntEnum):
    NONE = 0
    BATTERIES = 1
    USER_ACTIVE = 2
    USER_REQUEST = 4
    TIME_OF_DAY = 8
    BENCHMARKS = 16
    DISK = 32
    CPU_THROTTLE = 64
    NO_RECENT_INPUT = 128
    INITIAL_DELAY = 256
    EXCLUSIVE_APP = 512
    CPU_BUSY = 1024
    NETWORK_QUOTA = 2048
    OS = 4096
    NOT_ON_WIFI = 4097
    BATTERY_CHARGING = 4098
    BATTERY_HOT = 4099
    NO_GUI_KEEPALIVE = 4100
    PODMAN_STARTING = 4101
    WAITING_FOR_CHARGE = 4102
    WAITING_TO_COOL = 4103


class RpcReason(IntEnum):
    NONE = 0
    USER = 1
    RESULTS_DUE = 2
    NEED_WORK = 3
    TRICKLE_UP = 4
    ACCOUNT_MANAGER = 5
    FIRST_CONTACT = 6
    PROJECT_REQUEST = 7


class SchedulerState(IntEnum):
    NEVER = 0
    PREEMPTED = 1
    SCHEDULED = 2


class ProcessState(IntEnum):
    NONE = 0
    EXECUTING = 1
    EXITED = 2
    SIGNALLED = 3
    EXIT_UNKNOWN = 4
    ABORT_PENDING = 5
    ABORTED = 6
    COULD_NOT_START = 7
    QUIT_PENDING = 8
    SUSPENDED = 9
    COPY_PENDING = 10


class SporadicState(IntEnum):
    """What the heartbeat tells a sporadic app."""

    DONT_COMPUTE = 1
    COULD_COMPUTE = 2
    COMPUTING = 3


class Priority(IntEnum):
    """The priority of a message in the event log."""

    INFO = 1
    ALERT = 2
    ERROR = 3
