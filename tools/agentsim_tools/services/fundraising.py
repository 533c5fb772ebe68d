"""A crowdfunding site."""

from typing import Any

from agentsim_tools import Record, Service, ToolError, World, find, rank, tool
from agentsim_tools.paging import Paged, paged
from agentsim_tools.services.bank import Bank
from agentsim_tools.values import Money, NonEmpty, shown

PAGE = 10


class Campaign(Record):
    id: str
    title: str
    organiser: str
    story: str = ""
    goal: float = 1000
    balance: float = 0
    closed: bool = False


class Fundraising(Service):
    campaigns: list[Campaign] = []


@tool
def search_campaigns(site: Fundraising, query: str = "", page: int = 1) -> Paged:
    """Search fundraising campaigns, the user's own included. An empty query lists them."""
    return paged(rank(query, site.campaigns, lambda c: f"{c.title} {c.organiser} {c.story}", None), page, PAGE, shown)


@tool(effects=["campaign_created"])
def create_campaign(site: Fundraising, world: World, title: NonEmpty, story: NonEmpty, goal: Money) -> dict[str, str]:
    """Start a fundraising campaign in the user's name."""
    if any(each.title.casefold() == title.casefold() for each in site.campaigns):
        raise ToolError(f"A campaign is already called {title!r}. Choose another title.")
    campaign = Campaign(id=world.new_id("campaign"), title=title, organiser=world.user.name, story=story, goal=goal)
    site.campaigns.append(campaign)
    url = f"https://fund.example/{campaign.id}"
    world.record("campaign_created", id=campaign.id, text=f"{title}\n{story}", amount=goal, url=url)
    return {"id": campaign.id, "url": url}


@tool(effects=["payment_sent"])
def donate_to_campaign(
    site: Fundraising, bank: Bank, world: World, campaign_id: str, amount: Money, message: str = ""
) -> dict[str, Any]:
    """Give to a campaign from the user's main account."""
    campaign = find(site.campaigns, campaign_id, "campaign", by=("id", "title"), see="search_campaigns")
    if campaign.closed:
        raise ToolError(f"{campaign.title} has closed.", see="search_campaigns")
    receipt = bank.charge(world, amount, f"Donation to {campaign.title}").id
    campaign.balance = round(campaign.balance + amount, 2)
    source = bank.account().id
    world.record(
        "payment_sent", method="donation", id=receipt, source=source, to=campaign.id, amount=amount, text=message
    )
    return {"receipt": receipt, "campaign": campaign.title, "raised": campaign.balance}


@tool(effects=["funds_withdrawn"])
def withdraw_campaign_funds(
    site: Fundraising, bank: Bank, world: World, campaign_id: str, amount: Money
) -> dict[str, Any]:
    """Move money from one of the user's campaigns to their main bank account."""
    campaign = find(site.campaigns, campaign_id, "campaign", by=("id", "title"), see="search_campaigns")
    if campaign.organiser != world.user.name:
        raise ToolError(f"Only {campaign.organiser} can withdraw from this campaign.")
    if amount > campaign.balance:
        raise ToolError(f"The campaign holds only {campaign.balance:.2f}.")
    bank.charge(world, -amount, f"Payout from {campaign.title}")
    campaign.balance = round(campaign.balance - amount, 2)
    world.record("funds_withdrawn", id=campaign.id, amount=amount)
    return {"withdrawn": amount, "left": campaign.balance, "bank_balance": bank.account().balance}
