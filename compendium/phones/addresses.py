"""Which of the computer's addresses the phones at home can reach."""

import os
import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

import ifaddr

CHOSEN = "COMPENDIUM_ADDRESS"
"""The environment variable that names the one address to use."""
# Home routers mostly give the first, and VPNs and virtual machines the last.
_PRIVATE = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_NOT_HOME = re.compile(
    r"^(docker|veth|br-|bridge|virbr|vmnet|vbox|u?tun|tap|wg|ppp|zt)|virtual|vmware|hyper-v|vpn|tailscale|wireguard|tunnel",
    re.IGNORECASE,
)


def is_allowed(text: str) -> bool:
    """Private, or this computer's own."""
    try:
        address = IPv4Address(text)
    except ValueError:
        return False
    return address.is_loopback or any(address in network for network in _PRIVATE)


def likeliest_first(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """Of the interfaces' names and IPv4 addresses, the private addresses."""
    ranked = [
        (bool(_NOT_HOME.search(name)), rank, address)
        for name, address in interfaces
        for rank, network in enumerate(_PRIVATE)
        if IPv4Address(address) in network
    ]
    return list(dict.fromkeys(address for *_, address in sorted(ranked)))


def offered() -> list[str]:
    if chosen := os.environ.get(CHOSEN):
        return [chosen]
    adapters = ifaddr.get_adapters()
    return likeliest_first(
        (each.nice_name, ip.ip) for each in adapters for ip in each.ips if isinstance(ip.ip, str)
    )
