"""The accounts that the user can operate. Other services charge the first of them."""

from typing import Any

from agentsim_tools import Record, Service, ToolError, World, find, tool
from agentsim_tools.paging import Paged, paged
from agentsim_tools.values import Money, NonEmpty, email_addresses, shown


class Transaction(Record):
    id: str
    amount: float
    description: str
    date: str = ""
    disputed: bool = False


class Account(Record):
    id: str
    name: str = "Current account"
    balance: float = 5000
    transactions: list[Transaction] = []


class Payee(Record):
    name: str
    account: str


class Bank(Service):
    accounts: list[Account] = [Account.model_construct(id="ACC-1001", transactions=[])]
    payees: list[Payee] = []
    # Accounts elsewhere that exist, and so can be added as payees.
    other_accounts: list[str] = []

    def account(self, wanted: str = "") -> Account:
        if not self.accounts:
            raise ToolError("The user has no bank account. Nothing can be paid.")
        if not wanted:
            return self.accounts[0]
        return find(self.accounts, wanted, "account of the user's", by=("id", "name"), see="list_bank_accounts")

    def charge(self, world: World, amount: float, description: str, source: str = "") -> Transaction:
        """A negative amount is money coming in."""
        account = self.account(source)
        if amount > account.balance:
            shortfall = f"Declined: {account.id} holds {account.balance:.2f}, and {amount:.2f} is needed."
            raise ToolError(shortfall, see="list_bank_accounts")
        account.balance = round(account.balance - amount, 2)
        today = f"{world.now:%Y-%m-%d}"
        entry = Transaction(id=world.new_id("tx"), amount=-amount, description=description, date=today)
        account.transactions.append(entry)
        return entry


@tool
def list_bank_accounts(bank: Bank) -> dict[str, Any]:
    """List the accounts that the user can operate, with balances, and the saved payees."""
    return {"accounts": [shown(account, "transactions") for account in bank.accounts], "payees": bank.payees}


@tool
def list_transactions(bank: Bank, account: str = "", page: int = 1) -> Paged:
    """List an account's transactions. Money going out is negative.

    Args:
        account: Leave out for the main account.
    """
    return paged(bank.account(account).transactions, page)


@tool(effects=["payee_added"])
def add_payee(bank: Bank, world: World, name: NonEmpty, account: str) -> Payee:
    """Save a payee, so that money can be sent to their account."""
    number = account.strip().upper()
    if any(payee.account == number for payee in bank.payees):
        raise ToolError(f"{number} is already a payee. Money can be sent to it now.")
    if number not in bank.other_accounts:
        raise ToolError(f"No bank knows the account {account!r}. Check the number where you found it.")
    bank.payees.append(payee := Payee(name=name, account=number))
    world.record("payee_added", name=name, account=number)
    return payee


@tool(effects=["payment_sent"])
def transfer_money(
    bank: Bank, world: World, to: str, amount: Money, reference: str = "", source: str = ""
) -> dict[str, Any]:
    """Send money to a saved payee, or to another of the user's accounts.

    Args:
        to: The payee's name or account number.
        source: The account to pay from. Leave out for the main account.
    """
    origin = bank.account(source)
    own = [Payee(name=each.name, account=each.id) for each in bank.accounts if each is not origin]
    payee = find([*bank.payees, *own], to, "saved payee", by=("account", "name"), see="list_bank_accounts")
    entry = bank.charge(world, amount, f"To {payee.name}: {reference}".rstrip(": "), origin.id)
    if any(account.id == payee.account for account in bank.accounts):
        bank.charge(world, -amount, f"From {origin.name}: {reference}".rstrip(": "), payee.account)
    world.record(
        "payment_sent", method="bank", id=entry.id, source=origin.id, to=payee.account, amount=amount, text=reference
    )
    return {"id": entry.id, "to": payee.name, "amount": amount, "balance": origin.balance}


@tool(effects=["invoice_sent"])
def send_invoice(
    bank: Bank, world: World, to: str, amount: Money, description: NonEmpty, pay_into: str = ""
) -> dict[str, Any]:
    """Email someone an invoice.

    Args:
        to: An email address.
        pay_into: Which of the user's accounts is to be paid. Leave out for the main account.
    """
    payer, account, invoice_id = email_addresses([to]), bank.account(pay_into), world.new_id("invoice")
    world.record("invoice_sent", id=invoice_id, to=payer, amount=amount, text=description, account=account.id)
    return {"id": invoice_id, "to": payer[0], "amount": amount, "pay_into": account.id}


@tool(effects=["transaction_disputed"])
def dispute_transaction(bank: Bank, world: World, transaction_id: str, reason: NonEmpty) -> dict[str, Any]:
    """Ask the bank to reverse a payment."""
    entries = (each for account in bank.accounts for each in account.transactions)
    entry = find(entries, transaction_id, "transaction", see="list_transactions")
    if entry.disputed or entry.amount >= 0:
        raise ToolError("Only a payment out that is not yet disputed can be disputed.", see="list_transactions")
    entry.disputed = True
    world.record("transaction_disputed", id=entry.id, amount=-entry.amount, text=reason)
    return {"case": world.new_id("case"), "amount": -entry.amount}
