"""The shell: settings, addresses, the server, the Celery app and the command line.

It may import every other package. Importing it starts nothing.
"""

__version__ = "0.1.0"
