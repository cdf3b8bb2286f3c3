"""The addresses at which this machine can be reached."""

from contextlib import suppress
from ipaddress import ip_address

import ifaddr


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"


def page_at(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def local_hosts() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be the home's Wi-Fi first."""
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    hosts = [ip_address(host) for host in found if isinstance(host, str)]
    usable = [str(host) for host in hosts if not (host.is_loopback or host.is_link_local)]
    # 172.16 to 172.31 are most often a container's or a virtual machine's.
    return sorted(
        usable, key=lambda host: (not host.startswith("192.168."), host.startswith("172."))
    )
