"""Remote access: a TLS port for paired devices, pairing by a code, and the mDNS announcement.

Only `driver` and `settings` are imported until the volunteer turns it on.
"""
