"""Give nbval forked kernels. A new Python for each notebook spends a second on the same imports."""

import multiprocessing
import os
import signal
import sys
from tempfile import TemporaryDirectory

import nbval.kernel
from ipykernel.kernelapp import IPKernelApp
from jupyter_client import BlockingKernelClient
from jupyter_client.kernelspec import KernelSpec


def install():
    nbval.kernel.pformat = type  # It lays out every message for a debug log that is off.
    if sys.platform == "linux":  # Windows cannot fork, and on macOS it is not safe.
        multiprocessing.set_forkserver_preload(["kernel_libraries"])
        nbval.kernel.start_new_kernel = start_new_kernel


def start_new_kernel(startup_timeout, kernel_name, stderr, cwd):
    kernel = ForkedKernel(cwd)
    kernel.client.start_channels(hb=False)  # A busy machine would miss a heartbeat.
    kernel.client.wait_for_ready(startup_timeout)
    return kernel, kernel.client


class ForkedKernel:
    """As much of jupyter_client's KernelManager as nbval uses."""

    kernel_spec = KernelSpec(language="python")

    def __init__(self, folder):
        self.sockets = TemporaryDirectory()
        address = f"{self.sockets.name}/kernel"
        self.client = BlockingKernelClient(
            transport="ipc", ip=address, connection_file=f"{address}.json"
        )
        self.client.write_connection_file()
        self.process = multiprocessing.get_context("forkserver").Process(
            target=serve, args=(folder, self.client.connection_file), daemon=True
        )
        self.process.start()

    def is_alive(self):
        return self.process.is_alive()

    def interrupt_kernel(self):
        os.kill(self.process.pid, signal.SIGINT)

    def shutdown_kernel(self, now):
        self.process.kill()
        self.process.join()
        self.sockets.cleanup()


def serve(folder, connection_file):
    os.chdir(folder or ".")
    IPKernelApp.launch_instance(["-f", connection_file], parent_handle=os.getppid())
