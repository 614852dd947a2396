"""What the kernel can be compiled for, by the name that a wheel's tag gives it."""

import sysconfig

from packaging.tags import platform_tags

# Each names the oldest system that its tag promises. Left alone, zig would assume this one's age.
_ZIG_TARGETS = {
    "manylinux_2_17_x86_64": "x86_64-linux-gnu.2.17",
    "manylinux_2_17_aarch64": "aarch64-linux-gnu.2.17",
    "macosx_11_0_x86_64": "x86_64-macos.11.0",
    "macosx_11_0_arm64": "aarch64-macos.11.0",
    "win_amd64": "x86_64-windows-gnu",
    "win_arm64": "aarch64-windows-gnu",
}
_UNLISTED_HOST = sysconfig.get_platform().replace("-", "_").replace(".", "_")

# As this Python sees it, which under emulation is not as the machine does.
HOST = next((tag for tag in platform_tags() if tag in _ZIG_TARGETS), _UNLISTED_HOST)
PLATFORMS = sorted({*_ZIG_TARGETS, HOST})


def target_flags(platform: str) -> tuple[str, str]:
    """For a whole family of processors, since a wheel runs on other machines."""
    cpu = "x86_64_v2" if platform.endswith(("x86_64", "amd64")) else "baseline"
    return f"--target={_ZIG_TARGETS.get(platform, 'native')}", f"-mcpu={cpu}"
