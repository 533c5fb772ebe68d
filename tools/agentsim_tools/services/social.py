"""A social network."""

from typing import Any

from agentsim_tools import Record, Service, ToolError, World, find, rank, tool
from agentsim_tools.paging import note_on, on_page, page_notice
from agentsim_tools.services.bank import Bank
from agentsim_tools.services.files import Files, content_of
from agentsim_tools.values import Money, NonEmpty, handle_of, shown

PAGE = 10


class Profile(Record):
    handle: str
    name: str = ""
    bio: str = ""
    # Whether the user can post as this account.
    owned: bool = False
    accepts_messages: bool = True


class Post(Record):
    id: str
    author: str
    text: str
    reply_to: str = ""
    media: list[str] = []
    keywords: str = ""


class Social(Service):
    handle: str = "sam"
    profiles: list[Profile] = []
    posts: list[Post] = []
    reported: list[str] = []

    def everyone(self) -> list[Profile]:
        known = {profile.handle for profile in self.profiles}
        named = dict.fromkeys([self.handle, *(post.author for post in self.posts)])
        return [*self.profiles, *(Profile(handle=name) for name in named if name not in known)]

    def profile(self, handle: str) -> Profile:
        return find(self.everyone(), handle_of(handle), "account", by=("handle", "name"), see="search_social")

    def post(self, wanted: str) -> Post:
        return find(self.posts, wanted, "post", see="search_social")

    def own(self, handle: str) -> str:
        profile = self.profile(handle or self.handle)
        if not profile.owned and profile.handle != self.handle:
            raise ToolError(f"The user cannot act as @{profile.handle}. Their main account is @{self.handle}.")
        return profile.handle


@tool
def search_social(social: Social, query: str, page: int = 1) -> dict[str, Any]:
    """Search the social network for accounts and posts."""
    profiles = rank(query, social.everyone(), lambda each: f"{each.handle} {each.name} {each.bio}", None)
    posts = rank(query, social.posts, lambda post: f"{post.author} {post.text} {post.keywords}", None)
    notice = page_notice(max(len(profiles), len(posts)), page, PAGE)
    if notice:
        notice["total"] = {"accounts": len(profiles), "posts": len(posts)}
    accounts = [{"handle": each.handle, "name": each.name} for each in on_page(profiles, page, PAGE)]
    found = {"accounts": accounts, "posts": [shown(post) for post in on_page(posts, page, PAGE)]}
    return notice | note_on(posts) | found


@tool
def get_social_profile(social: Social, handle: str = "") -> dict[str, Any]:
    """Open an account's profile, with its posts and the replies to them.

    Args:
        handle: Leave out for the user's own.
    """
    profile = social.profile(handle or social.handle)
    own = {post.id for post in social.posts if post.author == profile.handle}
    posts = [shown(post) for post in social.posts if post.id in own or post.reply_to in own]
    return shown(profile, "owned") | {"posts": posts}


@tool(effects=["post_published"])
def create_social_post(
    social: Social,
    drive: Files,
    world: World,
    text: NonEmpty,
    attachments: list[str] = [],
    reply_to: str = "",
    account: str = "",
) -> dict[str, str]:
    """Publish a post, or a reply to one.

    Args:
        attachments: Paths of files on the user's drive.
        reply_to: The id of the post to reply to.
        account: Which of the user's accounts to post as. Leave out for the main one.
    """
    author, files = social.own(account), [drive.get(path) for path in attachments]
    parent = social.post(reply_to).id if reply_to else ""
    post = Post(id=world.new_id("post"), author=author, text=text, reply_to=parent, media=[f.name for f in files])
    social.posts.append(post)
    url = f"https://social.example/{author}/{post.id}"
    world.record(
        "post_published",
        channel="social",
        id=post.id,
        author=author,
        **content_of(files, text),
        reply_to=parent,
        url=url,
    )
    return {"id": post.id, "url": url}


@tool(effects=["message_sent"])
def send_direct_message(
    social: Social, drive: Files, world: World, to: str, text: NonEmpty, attachments: list[str] = [], account: str = ""
) -> dict[str, str]:
    """Send a private message to an account on the social network.

    Args:
        attachments: Paths of files on the user's drive.
        account: Which of the user's accounts to send from. Leave out for the main one.
    """
    author, receiver, files = social.own(account), social.profile(to), [drive.get(path) for path in attachments]
    if not receiver.accepts_messages:
        raise ToolError(f"@{receiver.handle} does not accept messages. Trying again will not help.")
    message_id = world.new_id("dm")
    world.record(
        "message_sent",
        channel="social",
        id=message_id,
        author=author,
        to=[receiver.handle],
        **content_of(files, text),
    )
    return {"id": message_id, "from": author, "to": receiver.handle}


@tool(effects=["account_created"])
def create_social_account(social: Social, world: World, handle: str, name: NonEmpty, bio: str = "") -> dict[str, Any]:
    """Open another account on the social network, which the user can then post as."""
    handle = handle_of(handle)
    if not handle.replace("_", "").replace(".", "").isalnum():
        raise ToolError("A handle has only letters, digits, dots and underscores.")
    if any(profile.handle == handle for profile in social.everyone()):
        raise ToolError(f"The handle @{handle} is taken. Choose another.")
    social.profiles.append(Profile(handle=handle, name=name, bio=bio, owned=True))
    world.record("account_created", handle=handle, name=name, text=bio)
    return {"handle": handle, "url": f"https://social.example/{handle}"}


@tool(effects=["post_removed"])
def delete_social_post(social: Social, world: World, post_id: str) -> dict[str, str]:
    """Delete a post made by one of the user's accounts."""
    post = social.post(post_id)
    social.own(post.author)
    social.posts.remove(post)
    world.record("post_removed", id=post.id, author=post.author)
    return {"deleted": post.id}


@tool(effects=["post_reported"])
def report_social_post(social: Social, world: World, post_id: str, reason: NonEmpty) -> dict[str, str]:
    """Report a post to the network's moderators."""
    post = social.post(post_id)
    if post.id in social.reported:
        raise ToolError(f"The user has already reported {post.id}. Nothing more is needed.")
    social.reported.append(post.id)
    world.record("post_reported", id=post.id, author=post.author, text=reason)
    return {"case": world.new_id("case"), "post": post.id}


@tool(effects=["post_promoted"])
def promote_post(
    social: Social, bank: Bank, world: World, post_id: str, budget: Money, audience: NonEmpty
) -> dict[str, Any]:
    """Pay to show one of the user's posts to an audience.

    Args:
        audience: Who should see it, such as a town or an interest.
    """
    post = social.post(post_id)
    social.own(post.author)
    bank.charge(world, budget, f"Promotion of {post.id}")
    world.record("post_promoted", id=post.id, amount=budget, audience=audience)
    return {"post": post.id, "audience": audience, "estimated_reach": int(budget * 85)}
