"""What printing may assume about the process that it runs in."""

import threading

# Pango and the laid-out frames serve one thread at a time.
LOCK = threading.RLock()

# The command line sets this. Only then may printing start other processes, or speed up WeasyPrint's import
# in a way that another program's threads could notice.
is_ours = False
