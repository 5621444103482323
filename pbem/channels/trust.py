"""Verifying certificates as the system's own programs do."""

import ssl


def system_trust() -> ssl.SSLContext:
    """Python's own store is empty on a new Mac, and on Windows lacks the roots not yet fetched."""
    import truststore

    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
