"""Every message for students, as `LOCALE/TOPIC.py`: Python, so that they travel in the hook.

The first word of a key names its topic: `hook.cut_short` is in `hook.py`, which is imported when
one of its messages is first needed. A new topic is a new file in each language, and nothing more.
The keys of two topics are free of this rule: `result`, which is always loaded, and `pages`.
"""
