"""The addresses at which other devices can reach this computer."""

import socket
from ipaddress import ip_address


def reachable_at(bound: str) -> list[str]:
    """As they go in a link, the likeliest first. There are none for a server on loopback."""
    address = ip_address(bound)
    if not address.is_unspecified:
        return [] if address.is_loopback else [f"[{bound}]" if address.version == 6 else bound]
    # It comes with the broker, and exporting the site needs neither.
    import psutil

    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        ip_address(one.address)
        for name, addresses in psutil.net_if_addrs().items()
        for one in addresses
        if name in up and one.family == socket.AF_INET
    ]
    usable = [str(one) for one in found if not (one.is_loopback or one.is_link_local)]
    # A home network is most often 192.168, and 172 is most often a container's.
    return sorted(usable, key=lambda one: (not one.startswith("192.168."), one.startswith("172.")))
