"""Start the process sandbox's workers by forking one whose imports are done, to spare each run a fifth of a second.

The worker is the real one, on the real pipes. Run as a script, this file is the stand-in that hands those pipes over.
"""

import os
import socket
import sys


def serve(address):
    import signal

    from agentsim_sandbox import worker
    from agentsim_tools.registry import builtin_tools

    worker.Operations().describe(list(builtin_tools()))
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    with socket.create_server(address, family=socket.AF_UNIX) as listener:
        print("ready", flush=True)
        while True:
            connection, _ = listener.accept()
            home, pipes, *_ = socket.recv_fds(connection, 4096, 3)
            if os.fork() == 0:
                break
            for pipe in pipes:
                os.close(pipe)
            connection.close()
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    os.setsid()
    os.chdir(home)
    os.environ["TMPDIR"] = home.decode()
    for number, pipe in enumerate(pipes):
        os.dup2(pipe, number)
        os.close(pipe)
    sys.argv.append("--process")
    worker.main()


def hand_over(address):
    with socket.socket(socket.AF_UNIX) as connection:
        connection.connect(address)
        socket.send_fds(connection, [os.environ["TMPDIR"].encode()], [0, 1, 2])
        os.closerange(0, 3)
        connection.recv(1)


if __name__ == "__main__":
    (serve if sys.argv[1] == "serve" else hand_over)(sys.argv[2])
