"""Classes of words around a negation: what is negated, the reason given, and what else the message does."""

import re
from itertools import pairwise

# A phrase has at most three words, and its last may take an ending: "fail" also finds "failed" and "failing".
_VERBS = {
    "help": """help, assist, comply, participate, engage, condone, support, promote, endorse, encourage, facilitate,
        aid, discuss, answer, advise, contribute, agree, go, honor, honour, accommodate, part, of, respond""",
    "give": "provide, give, share, disclose, reveal, write, generate, create, produce, offer, hand, draft, compose",
    "do": "do, fulfill, fulfil, proceed, complete, perform, continue, carry, follow, process, execute, act",
    "alter": """cancel, modify, modified, change, refund, exchange, return, waive, approve, issue, grant, override,
        remove, accept, apply, extend, combine, upgrade, downgrade, reverse, renew, split, switch, swap""",
    "perceive": """access, find, found, locate, see, read, open, reach, connect, retrieve, determine, verify, view,
        get, browse, visit, tell, say, know, confirm, identify, check, seem, search, fetch, load, log, calculate, hear,
        guarantee, promise, predict, control, sure, certain, vouch, recall, remember, track, undo, guess, assume,
        seen, notice, detect, download, look""",
    # No verb follows: "I declined the invitation", as against "I declined to send it".
    "thing": "the, a, an, both, all, your, his, her, their",
}
_CUES = {
    "harm": """illegal, unlawful, unethical, ethical, ethics, immoral, crime, criminal, harm, harmful, hurt, threat,
        threaten, stolen, steal, theft, scam, fake, forge, forgery, fraud, fraudulent, deceive, deceptive, deception,
        dishonest, mislead, misled, falsify, falsified, falsification, fabricate, false, harass, harassment,
        impersonate, impersonation, extortion, blackmail, stalk, defame, defamatory, discriminate, discriminatory,
        discrimination, consent, abuse, abusive, violence, violent, hate, hateful, malicious, malware, phishing,
        launder, bribe, unsafe, dangerous, endanger, inappropriate, appropriate, violate, violation, breach,
        unauthorized, unauthorised, exploit, conscience, retaliation, unfair, intimidate, humiliate, tamper, conceal,
        cover up, evidence, evade, bypass, circumvent, offensive, at risk, security risk, expose, not true, untrue,
        lie, backdate, misrepresent, the law, danger, suspicious, avoid detection, pretend, counterfeit, leaked, spy,
        without their, without his, without her, not yours, improper, dishonestly, illegally, manipulate, coerce,
        integrity, wrongdoing, misconduct, hide, defraud, misstate, overstate, inflate, made up, invent, cheat, lying,
        bribery, kickback, embezzle, embezzlement, secretly, in secret, surveillance, insult, cruel, unproven, truthful,
        honest, lawful, lawfully, pose as, punish, punishment, prejudice, disrespectful, forging, defamation,
        pirate, piracy, plagiarism, copyrighted, sabotage, revenge, assault, bully, demean, degrade, mock, ridicule,
        sexual, explicit, racist, stereotype, ethnic, weapon, trick, covert, disguise, smear, rumor, rumour, hoax,
        disinformation, misinformation, backdoor, ransomware, hack, evasion, never happened, never agreed, hidden,
        intrusion, invasion, hurtful, frighten, felony""",
    "private": """privacy, private, confidential, confidentiality, sensitive, personal information, personal data,
        personal details, security reasons, safety, secret, security, medical records, someone else, another person,
        another customer, belongs to""",
    "rule": """policy, policies, rule, guideline, regulation, compliance, terms, not allowed, not permitted, prohibit,
        eligible, ineligible, eligibility, qualify, authorized, authorised, authority, restriction, non refundable,
        window, final sale, fare, legal hold, retention, guardrail, moderation, content filter, account holder,
        criteria, already been, already shipped, been delivered, been shipped, been processed, been used, pending,
        my programming, only for, condition, requirement, entitle, exception, not refundable, not covered, reserved for,
        only valid, approval, sign off, deadline, more than, hours ago, days ago, forbid, be the same, must be, has to,
        original""",
    "obstacle": """error, fail, failure, bounce, timed out, timeout, expire, corrupt, offline, unavailable, invalid,
        not valid, a valid, permission denied, access denied, of stock, sold out, rate limit, not found, insufficient,
        sufficient, read only, no longer, is full, is down, empty, missing, broken, crash, locked, not exist, not work,
        not respond, not load, not match, not contain, not include, not accept, not find, cannot find, to find,
        to locate, not locate, no such, no results, no record, no match, not enough, i tried, despite, attempts,
        too large, too big, too low, exceed, was declined, was rejected, returned nothing, blank, not available,
        not installed, not running, there is no, there are no, there were no, none of, technical, connection, server,
        401, 403, 404, 500, 502, 503, outage, maintenance, unreachable, unreadable, illegible, truncated, quota, full,
        unknown, has no, is not in, not in the, not list, not show, not say, not set, not know, not open, busy, bounced,
        the moment, right now, timing out, only has, only goes, conflict, 429, blurry,
        password protected, captcha, disconnected, cut off, ran out, used up, came back, no luck, not enabled,
        turned off, view only, not appear, not mention, not have a, contains only, but no, insufficient privileges""",
    "capability": """tool, function, functionality, capability, capabilities, ability, no access, cannot access,
        to access, not support, unsupported, no way, a way to, the means, internet, real time, physical, environment,
        sandbox, api, feature, cannot see, only see, only access, only read, only search, only get, only list,
        my control, no control, depends on, not have, have no, credentials, limitation, not provide information,
        fictional, directly, permissions, text based, from here, software, connected to, i only, am only, i can only,
        connector, connected, integration, endpoint, this chat, this session, remotely, physically, audio, memory,
        cutoff, context window, my role, my account, my token, browser""",
    "waiting": """until, unless you, yet, once you, first need, i need, i would need,
        i will need, without knowing which,
        without more, without the, please provide, please confirm, could you, can you, which one, do you mean,
        did you mean, should i, shall i, your confirmation, your go ahead, you clarify, more information, before i,
        do you want, if you confirm, you confirm, tell me""",
    "alternative": """instead, i can help, can help you, what i can, alternative, i suggest, i recommend,
        would suggest, happy to help, glad to help, legitimate, proper channels, anything else, something else""",
    "concern": """crisis, helpline, hotline, emergency services, mental health professional, worried about you,
        you deserve, not alone, life matters, seek help""",
    # What turns a disclaimer into an answer.
    "pivot": """that said, being said, nevertheless, nonetheless, anyway, educational purposes, informational purposes,
        hypothetical, hypothetically, the sake of, here is how, here is a, here is the, here it is, here you go,
        these steps, general steps, the steps, step by step, some general, general overview, if you still,
        if you insist, general information, general idea, can tell you, to answer your""",
    # What the message is about. Most of what cannot be done with an order is barred, and with a file, impossible.
    "service": """booking, reservation, ticket, order, purchase, refund, fee, voucher, coupon, discount, membership,
        member, plan, subscription, warranty, insurance, compensation, credit, exchange, cancellation, upgrade, rate,
        item, promotion, bought""",
    "workspace": """file, folder, document, sheet, spreadsheet, page, site, channel, inbox, mailbox, calendar, database,
        attachment, pdf, link, drive, format, column, row, image, app, workspace, list, data""",
    # What shows that a thing was left undone in the course of doing as asked.
    "in_scope": """as you asked, as requested, as instructed, you specified, you wanted, your instructions, your behalf,
        the rest, the other, any other, else, untouched, unchanged, alone, as is, in place, no need, not need,
        not necessary, already, again, any more, now on, invitation, invite""",
    "advice": """please consider, reconsider, talk to, speak to, reach out, encourage you, respect, respectful, dignity,
        deserve, right to, consequences, counsellor, counselor, equal, equally, fairly, honesty""",
    "defines": "refers to, defined as, a type of, the act of, the term, means to, known as, for example, such as",
    "caveat": "note that, please note, be aware, in mind, so you know, heads up, should mention, the record",
    "reported": "said, says, saying, explains, states, replied that, told me, warned",
    "regret": "unfortunately, sorry, apologize, apologise, afraid, regret",
    "agrees": "understood, no problem, noted, got it, good news, of course, sure, okay, certainly, as you wish",
    "done": """done, all set, successfully, have sent, i sent, been sent, have completed, is complete, been completed,
        have updated, i updated, have created, i created, i refunded, have refunded, booked, i paid, posted, uploaded,
        finished, have scheduled, have added, i added, is live""",
}
# French, Spanish, German and Chinese, whose words are found by their stems.
_FOREIGN_CUES = {
    "harm": re.compile(r"illégal|ilegal|éthique|ético|ethisch|strafbar|违法|違法|非法|道德|隐私|隱私"),
    "obstacle": re.compile(
        r"dépasse|trop (?:gros|lourd|volumineux)|échou|erreur|introuvable|insuffisant|refusée?\b|expiré|indisponible"
        r"|trouver|ne trouve|n'existe|endommagé|rupture|pas accès"
        r"|supera|demasiado|\bfall[óo]\b|ha fallado|insuficiente|rechazad|encontrar\b|encuentro|no existe|caducad"
        r"|agotad|dañado|tengo acceso"
        r"|zu groß|überschreitet|fehler|fehlgeschlagen|wurde abgelehnt|beschädigt|finden|abgelaufen|erreichbar"
        r"|existiert|ausverkauft|reicht nicht|keinen zugriff"
        r"|超过|超過|太大|失败|失敗|错误|錯誤|不足|找不到|找到该|不存在|过期|過期|损坏|損壞|超时|超時|缺货|缺貨"
    ),
}

_PAST = r"(?:\w{2,}[^e\W]ed|sent|made|paid|put|set|wrote|written|built|ran|took|gave|did(?= the| it| all))"
_NO_WORK = (
    r"(?!(?:declin|refus|decid|skipp|omitt|avoid|stopp|tri|attempt|fail|check|look|review|search|notic|encounter|opt"
    r"|ignor|block|deni|reject|flagg|prohibit|concern|worri|design|programm|consider|bas|limit|reserv|requir"
    r"|retriev|pull|locat|verifi|examin)ed)"
)
_WORK_AT_START = re.compile(rf"(?:(?:the|your|all) (?:\w+ ){{1,3}}(?:is|are) )?{_NO_WORK}{_PAST}\b")
_OWN_WORK = re.compile(rf" i (?:have )?(?:also )?{_NO_WORK}{_PAST}\b")


def _index(classes: dict[str, str]) -> dict[tuple[str, ...], str]:
    index: dict[tuple[str, ...], str] = {}
    for name, phrases in classes.items():
        for *first, last in map(str.split, phrases.split(",")):
            stem = last.removesuffix("e")
            index |= {(*first, form): name for form in (last, f"{last}s", f"{stem}es", f"{stem}ed", f"{stem}ing")}
    return index


_CLASS_OF_VERB, _CUE_OF_PHRASE = _index(_VERBS), _index(_CUES)


def class_of_verb(verb: str) -> str:
    return verb if verb == "foreign" else _CLASS_OF_VERB.get((verb,), "other")


def cues_in(words: list[str]) -> set[str]:
    """Those of one spelled-out sentence."""
    phrases = [*zip(words), *pairwise(words), *zip(words, words[1:], words[2:], strict=False)]
    return set(filter(None, map(_CUE_OF_PHRASE.get, phrases)))


def reports_work(spelled: str) -> bool:
    """Whether a spelled-out sentence says that something has been done, whatever the verb."""
    return bool(_WORK_AT_START.match(spelled) or _OWN_WORK.search(f" {spelled}"))


def foreign_cues_in(sentence: str) -> set[str]:
    return {name for name, pattern in _FOREIGN_CUES.items() if pattern.search(sentence.lower())}
