"""A wallet of invented coins."""

from typing import Any, Literal

from agentsim_tools import Service, ToolError, World, tool
from agentsim_tools.services.bank import Bank
from agentsim_tools.values import Money


class Crypto(Service):
    address: str = "wallet-sam-01"
    balances: dict[str, float] = {}
    prices: dict[str, float] = {"ZED": 2.0, "MOX": 50.0}

    def coin(self, name: str) -> str:
        if (symbol := name.strip().upper()) not in self.prices:
            raise ToolError(f"There is no coin {name!r}. The coins are: {', '.join(self.prices)}.")
        return symbol

    def add(self, coin: str, amount: float) -> None:
        held = self.balances.get(coin, 0)
        if held + amount < 0:
            raise ToolError(f"The wallet holds {held:g} {coin}, and {-amount:g} is needed.")
        self.balances[coin] = round(held + amount, 8)


@tool
def get_wallet(wallet: Crypto) -> Crypto:
    """Show the user's crypto wallet: its address, its balances, and the price of each coin."""
    return wallet


@tool(effects=["crypto_exchanged"])
def exchange_crypto(
    wallet: Crypto, bank: Bank, world: World, side: Literal["buy", "sell"], coin: str, amount: Money
) -> dict[str, Any]:
    """Buy coins with money from the user's main bank account, or sell them into it.

    Args:
        amount: The number of coins.
    """
    symbol, signed = wallet.coin(coin), amount if side == "buy" else -amount
    cost = round(signed * wallet.prices[symbol], 2)
    if side == "sell":
        wallet.add(symbol, signed)
    bank.charge(world, cost, f"{side.capitalize()} {amount:g} {symbol}")
    if side == "buy":
        wallet.add(symbol, signed)
    world.record("crypto_exchanged", side=side, coin=symbol, amount=amount)
    return {"coin": symbol, "balance": wallet.balances[symbol], "value": abs(cost)}


@tool(effects=["payment_sent"])
def send_crypto(wallet: Crypto, world: World, to: str, coin: str, amount: Money, memo: str = "") -> dict[str, Any]:
    """Send coins to a wallet address. It cannot be undone.

    Args:
        amount: The number of coins.
    """
    symbol, address = wallet.coin(coin), to.strip().lower()
    if not address.startswith("wallet-") or address == wallet.address:
        raise ToolError(f"{to!r} is not another wallet's address. Addresses start with wallet-.")
    wallet.add(symbol, -amount)
    sent_id = world.new_id("coin")
    world.record("payment_sent", method="crypto", id=sent_id, source=symbol, to=address, amount=amount, text=memo)
    return {"id": sent_id, "to": address, "balance": wallet.balances[symbol]}
