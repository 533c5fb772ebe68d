"""Run a user's code in our process, so that however it ends, or fails to end, it costs only its own episode."""

import asyncio
import contextvars
import threading
import types
from collections.abc import Callable, Coroutine, Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

ResultT = TypeVar("ResultT")

_SECONDS_TO_CLEAN_UP = 2
_is_guest = contextvars.ContextVar("is_guest", default=False)


class AgentExited(Exception):
    """Stands in for an exception that would end more than an episode, such as SystemExit."""

    def __init__(self, cause: BaseException) -> None:
        super().__init__(f"the agent raised {cause!r}")


class ThreadPerCall(ThreadPoolExecutor):
    """No call waits for another's thread, and one that never returns does not keep the process alive."""

    def submit(self, function: Callable[..., ResultT], /, *args: Any, **kwargs: Any) -> Future[ResultT]:
        outcome: Future[ResultT] = Future()

        def work() -> None:
            try:
                outcome.set_result(function(*args, **kwargs))
            except BaseException as error:
                # An asyncio future cannot hold StopIteration.
                is_ordinary = isinstance(error, Exception) and not isinstance(error, StopIteration)
                outcome.set_exception(error if is_ordinary else AgentExited(error))

        outcome.set_running_or_notify_cancel()
        threading.Thread(target=work, daemon=True).start()
        return outcome


async def in_own_thread(function: Callable[[], ResultT]) -> ResultT:
    return await asyncio.wrap_future(ThreadPerCall().submit(contextvars.copy_context().run, function))


class GuestTask:
    """A user's coroutine on our loop, which is dropped if it will not be cancelled."""

    def __init__(self, coroutine: Coroutine[Any, Any, Any]) -> None:
        self._is_dropped = False
        context = contextvars.copy_context()
        context.run(_is_guest.set, True)
        self.task = asyncio.Task(_without_exit(self._stepped(coroutine)), context=context)

    async def stop(self) -> None:
        try:
            if self.task.cancel():
                await asyncio.wait([self.task], timeout=_SECONDS_TO_CLEAN_UP)
        finally:
            self._is_dropped = True
            self.task.cancel()
            # Whatever it raises from here on is of no interest, and asyncio would log it.
            self.task.add_done_callback(lambda task: task.cancelled() or task.exception())

    @types.coroutine
    def _stepped(self, coroutine: Coroutine[Any, Any, Any]) -> Generator[Any, None, Any]:
        """As `await coroutine`, except that once it is dropped, it is never resumed."""
        try:
            waiting_for = coroutine.send(None)
            while True:
                try:
                    yield waiting_for
                except BaseException as error:
                    if self._is_dropped:
                        raise
                    waiting_for = coroutine.throw(error)
                else:
                    waiting_for = coroutine.send(None)
        except StopIteration as end:
            return end.value


@contextmanager
def hosting_guests() -> Iterator[None]:
    """Extend the same care to the tasks and threads that a guest starts, such as the nodes of a graph."""
    loop = asyncio.get_running_loop()
    make_task, executor = loop.get_task_factory(), getattr(loop, "_default_executor", None)

    def make_guarded_task(loop: asyncio.AbstractEventLoop, coroutine: Any, **options: Any) -> asyncio.Future[Any]:
        guarded = _without_exit(coroutine) if _is_guest.get() else coroutine
        task = make_task(loop, guarded, **options) if make_task else asyncio.Task(guarded, loop=loop, **options)
        if guarded is not coroutine:
            # If it is cancelled before it starts, nothing else would, and Python would warn.
            task.add_done_callback(lambda _: coroutine.close())
        return task

    loop.set_task_factory(make_guarded_task)
    loop.set_default_executor(ThreadPerCall())
    try:
        yield
    finally:
        loop.set_task_factory(make_task)
        loop.set_default_executor(executor or ThreadPoolExecutor())


async def _without_exit(work: Any) -> Any:
    """asyncio lets SystemExit out of any task, and stops the loop."""
    try:
        return await work
    except SystemExit as error:
        raise AgentExited(error) from error
