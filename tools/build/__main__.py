import sys

from tools.build.kernel import build_host_kernel

build_host_kernel()
