"""The process in which sites run side by side, each on a thread."""

from __future__ import annotations

import signal
import threading
from contextlib import ExitStack, suppress
from ctypes import c_long
from multiprocessing.connection import Connection

from extractor.bulk.pool import Pool
from extractor.crawl.guard import Guard
from extractor.crawl.http.network import Network
from extractor.crawl.many.jobs import Job
from extractor.crawl.run import crawl, crawl_offline
from extractor.crawl.run_log import explained, failure
from extractor.pages.limits import MAX_SECONDS
from extractor.store.runs import Outcome

_TURN_SECONDS = 5 * MAX_SECONDS  # of processor time without a request, which learning from several pages may take


def serve(parent: Connection, working: c_long) -> None:
    """Take numbered jobs until None comes, and send back each one's messages and then its outcome.

    `working` holds the number of the job at work, or 0, for the parent to read should this process die.
    """

    def on_turn(number: int | None) -> None:
        working.value = number or 0
        if hasattr(signal, "setitimer"):  # unhandled, its signal also ends a loop inside C code
            signal.setitimer(signal.ITIMER_PROF, _TURN_SECONDS if number else 0)

    network, threads = Network(on_turn), list[threading.Thread]()
    with suppress(EOFError, OSError):
        while order := parent.recv():
            threads = [thread for thread in threads if thread.is_alive()]
            threads.append(threading.Thread(target=_work, args=[parent, network, *order], daemon=True))
            threads[-1].start()
    network.stop()
    for thread in threads:
        thread.join()


def _work(parent: Connection, network: Network, number: int, job: Job, is_suspect: bool) -> None:
    def send(news: str | Outcome) -> None:
        with suppress(OSError):
            parent.send((number, news))

    with network.turn(number), ExitStack() as stack:
        # Trying each page in another process first is slow, so it is kept for a site that has crashed this one.
        guard = Guard(stack.enter_context(Pool(1)) if is_suspect else None)
        try:
            if job.offline:
                send(crawl_offline(job.url, job.store, job.options, send, guard))
            else:
                send(
                    crawl(job.url, job.store, job.options, relearn=job.relearn, say=send, guard=guard, network=network)
                )
        except KeyboardInterrupt:
            pass
        except Exception as error:
            send(explained(error))
            send(failure(explained(error)))
