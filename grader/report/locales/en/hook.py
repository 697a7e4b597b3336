"""What the VPL hook says, in English."""

MESSAGES = {
    "hook.too_little_time": "The activity's time limit is too short. The instructor can raise it.",
    "hook.too_little_memory": (
        "The activity's memory limit of {limit} MiB is too small to compile or start this "
        "{language} program. The instructor can raise it, to {advised} MiB or more."
    ),
    "hook.raise_limits": "The instructor can raise the activity's limits.",
    "hook.cut_short": "Cases cut short by the activity's {seconds:g} s: {count}.",
    "hook.memory_reached": "The program reached the activity's {limit} MiB.",
    "hook.reserved_name": "A submission may not have a file named {file}. Remove it.",
}
