"""What both ends of an encrypted connection share: keys, the exchange of a code, and addresses.

`core/remote/` listens, and `control/` connects.
"""
