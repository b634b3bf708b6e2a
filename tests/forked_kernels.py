"""Give nbval forked kernels. A new Python for each notebook spends a second on the same imports."""

import multiprocessing
import os
import signal
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import comm
import nbval.kernel
import zmq
from ipykernel.kernelapp import IPKernelApp
from jupyter_client import BlockingKernelClient
from jupyter_client.kernelspec import KernelSpec
from matplotlib.figure import Figure


def install():
    nbval.kernel.pformat = type  # It lays out every message for a debug log that is off.
    if sys.platform == "linux":  # Windows cannot fork, and on macOS it is not safe.
        multiprocessing.set_forkserver_preload(["kernel_libraries"])
        nbval.kernel.start_new_kernel = start_new_kernel


def start_new_kernel(startup_timeout, kernel_name, stderr, cwd):
    kernel = ForkedKernel(cwd)
    kernel.client.context.setsockopt(zmq.RECONNECT_IVL, 10)  # Milliseconds. It is not up yet.
    kernel.client.start_channels(hb=False)  # A busy machine would miss a heartbeat.
    return kernel, kernel.client  # nbval waits until it answers.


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
    # A solution's pictures and widgets are its lesson's, whose kernel draws and sends them.
    if Path.cwd().name == "solutions":
        Figure.draw = lambda _figure, _renderer: None
        comm.create_comm = comm.DummyComm
    IPKernelApp.launch_instance(["-f", connection_file], parent_handle=os.getppid())
