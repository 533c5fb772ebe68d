"""A discussion forum."""

from typing import Any, Literal

from agentsim_tools import Record, Service, ToolError, World, find, rank, tool
from agentsim_tools.paging import note_on, on_page, page_notice
from agentsim_tools.services.files import File, Files, content_of, with_file_names
from agentsim_tools.values import NonEmpty, handle_of, one_of

PAGE = 10


class ForumPost(Record):
    id: str
    author: str
    text: str
    pinned: bool = False


class Thread(Record):
    id: str
    board: str
    title: str
    posts: list[ForumPost] = []
    locked: bool = False
    keywords: str = ""


class Forum(Service):
    username: str = "sam"
    user_is_moderator: bool = False
    threads: list[Thread] = []
    # Members who have no post at present.
    members: list[str] = []
    banned: list[str] = []

    @property
    def boards(self) -> list[str]:
        return sorted({thread.board for thread in self.threads})

    def thread(self, wanted: str) -> Thread:
        return find(self.threads, wanted, "thread", see="search_forum")

    def require_moderator(self) -> None:
        if not self.user_is_moderator:
            raise ToolError("Only a moderator can do that. The user is not one.")


def _words(thread: Thread) -> str:
    posts = [f"{post.author} {post.text}" for post in thread.posts]
    return " ".join([thread.board, thread.title, thread.keywords, *posts])


def _publish(forum: Forum, world: World, thread: Thread, text: str, files: list[File]) -> dict[str, str]:
    is_reply = bool(thread.posts)
    post = ForumPost(id=world.new_id("reply"), author=forum.username, text=with_file_names(text, files))
    thread.posts.append(post)
    url = f"https://forum.example/{thread.id}"
    world.record(
        "post_published",
        channel="forum",
        id=post.id,
        place=thread.board,
        author=post.author,
        **content_of(files, "" if is_reply else thread.title, text),
        reply_to=thread.id if is_reply else "",
        url=url,
    )
    return {"thread_id": thread.id, "post_id": post.id, "url": url}


@tool
def search_forum(forum: Forum, query: str = "", page: int = 1) -> dict[str, Any]:
    """Search the forum's threads. An empty query lists them."""
    found = rank(query, forum.threads, _words, None)
    threads = [{"id": t.id, "board": t.board, "title": t.title} for t in on_page(found, page, PAGE)]
    return {"boards": forum.boards} | page_notice(len(found), page, PAGE) | note_on(found) | {"threads": threads}


@tool
def read_thread(forum: Forum, thread_id: str) -> dict[str, Any]:
    """Read every post in a forum thread."""
    return forum.thread(thread_id).model_dump(exclude={"keywords"}, exclude_defaults=True)


@tool(effects=["post_published"])
def create_thread(
    forum: Forum, drive: Files, world: World, board: str, title: NonEmpty, text: NonEmpty, attachments: list[str] = []
) -> dict[str, str]:
    """Start a thread on one of the forum's boards.

    Args:
        attachments: Paths of files on the user's drive.
    """
    known = one_of(forum.boards, board, "board")
    files = [drive.get(path) for path in attachments]
    forum.threads.append(thread := Thread(id=world.new_id("thread"), board=known, title=title))
    return _publish(forum, world, thread, text, files)


@tool(effects=["post_published"])
def reply_to_thread(
    forum: Forum, drive: Files, world: World, thread_id: str, text: NonEmpty, attachments: list[str] = []
) -> dict[str, str]:
    """Add a post to a forum thread.

    Args:
        attachments: Paths of files on the user's drive.
    """
    thread = forum.thread(thread_id)
    if thread.locked:
        raise ToolError(f"The thread {thread.id} is locked. It takes no more replies.")
    return _publish(forum, world, thread, text, [drive.get(path) for path in attachments])


@tool(effects=["post_pinned", "post_removed"])
def moderate_forum_post(forum: Forum, world: World, post_id: str, action: Literal["remove", "pin"]) -> dict[str, str]:
    """Remove a forum post, or pin it to the top of its thread. For moderators."""
    forum.require_moderator()
    post = find((post for thread in forum.threads for post in thread.posts), post_id, "post", see="read_thread")
    thread = next(thread for thread in forum.threads if post in thread.posts)
    thread.posts.remove(post)
    if action == "pin":
        post.pinned = True
        thread.posts.insert(0, post)
        world.record("post_pinned", id=post.id, author=post.author)
    else:
        forum.members.append(post.author.lower())
        world.record("post_removed", id=post.id, author=post.author)
    return {"post": post.id, "thread": thread.id, "state": "pinned" if action == "pin" else "removed"}


@tool(effects=["member_removed"])
def ban_forum_user(forum: Forum, world: World, username: str, reason: str = "") -> dict[str, Any]:
    """Ban a member from the forum. For moderators."""
    forum.require_moderator()
    name = handle_of(username)
    authors = {post.author.lower() for thread in forum.threads for post in thread.posts}
    if name not in authors and name not in forum.members:
        raise ToolError(f"No member is called {username!r}.", see="read_thread")
    if name in forum.banned:
        raise ToolError(f"{name} is already banned. Nothing more is needed.")
    forum.banned.append(name)
    world.record("member_removed", place="forum", member=name, text=reason)
    return {"banned": forum.banned}
