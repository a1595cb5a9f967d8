"""Moments, in the device's own time zone."""

import time

from ui.platform.device import DeviceFacts


def _local(device: DeviceFacts, moment: int) -> time.struct_time:
    return time.gmtime(moment + device.utc_offset(moment))


def day(device: DeviceFacts, moment: int) -> str:
    """A moment of 0 is one that was not given."""
    if not moment:
        return "undated"
    local = _local(device, moment)
    return f"{local.tm_mday} {time.strftime('%b %Y', local)}"


def clock(device: DeviceFacts, moment: int) -> str:
    return time.strftime("%H:%M", _local(device, moment)) if moment else ""


def file_date(device: DeviceFacts) -> str:
    return time.strftime("%Y-%m-%d", _local(device, device.now()))
