"""Runs qbit-manage without its look for a newer version, and lets it reach nothing but loopback."""

import sys


def allow_only_loopback(event, args):
    if event == "socket.getaddrinfo":
        host = args[0]
    elif event == "socket.connect" and isinstance(args[1], tuple):
        host = args[1][0]
    else:
        return
    if host != "127.0.0.1":
        raise PermissionError(f"{host} is not loopback")


sys.addaudithook(allow_only_loopback)

from modules import util

# What it gives when it is offline.
util.get_version = lambda level: ("Unknown", "Unknown", 0)

import qbit_manage

qbit_manage.main()
