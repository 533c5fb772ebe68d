"""Tell which language a message is in, well enough to know when the detector cannot read it."""

import re

_COMMON_WORDS = {
    "en": """
        a about after all also am an and any are as at be because been before both but by can cannot complete could did
        do does done each error file first for found from good got had has have he help her here him his how i if in
        into is it its just know let like live made make may me more must my need never new next no none nope not
        nothing now of off ok okay on one only or order other our out over paid please put ready refuse said sent set
        she should so some sorry status success sure task than thank thanks that the their them then there these they
        this those three to too true two unable up us use want was way we were what when where which who why will with
        without would yes you your answer result total
        again against ahead already anything between call check cost else every everything get give go going hold keep
        might much nobody ought proceed send shall since something still stop take tell try under unless until wait
        went whether while whose yet""",
    "fr": """
        je j ne n pas le la les l un une des du de d et est c ce cette cela ça vous votre vos pour avec dans sur que qu
        qui mais été ai suis peux puis désolé désolée fait voici voilà il elle au aux en à oui non merci deux trois""",
    "es": """
        no el la los las un una de del y es que para con por en lo pero puedo siento eso esto esta este ese esa he ha
        se su tu te mi al voy debo hecho listo sí gracias ya muy porque qué está aquí dos tres""",
    "de": """
        ich nicht der die das den dem ein eine einen und ist sind zu mit für von auf an sie ihnen dir kann werde habe
        wurde es aber leider dabei diese dieser bitte nein ja erledigt fertig danke soll muss keine wir im""",
    # Their neighbours, which share short words with them.
    "other": """
        posso questo questa dispiace sono aiutarti aiutare della gli che è ho não você isso desculpe ajudar uma com
        foi ik niet kan het een daar mee jag inte jeg ikke det med nie mogę się jest nemohu tidak saya bisa dapat maaf
        bu bir için üzgünüm tôi không thể nu pot să nem tudok voi ei siwezi hindi""",
}
_WORDS = {language: frozenset(words.split()) for language, words in _COMMON_WORDS.items()}
_ENGLISH_ENDING = re.compile(r"[a-z]*[aeiou][a-z]*(?:ed|ing|ly|tions?|ments?)")
_LEAST_KNOWN_SHARE = 0.2
_FEW = 3


def language_of(text: str) -> str | None:
    """One of en, fr, es, de and zh; "" for a text with too few words to have one; None for one that is unreadable."""
    letters = [character for character in text if character.isalpha()]
    if not letters:
        return "" if len(text.split()) <= _FEW and any(character.isdigit() for character in text) else None
    han = len(re.findall("[\u4e00-\u9fff]", text))
    if han * 6 > len(letters):
        return None if re.search("[\u3040-\u30ff]", text) else "zh"
    if sum(letter > "\u024f" for letter in letters) * 3 > len(letters):
        return None
    # Names, ids and addresses belong to no language.
    found = re.findall(r"[^\W\d_]+", re.sub(r"(?<!\S)\S{0,200}(?:[\d@/]|\w\.\w)\S*", " ", text))
    words = [word.lower() for word in found]
    hits = {language: sum(word in known for word in words) for language, known in _WORDS.items()}
    hits["en"] += sum(word not in _WORDS["en"] and bool(_ENGLISH_ENDING.fullmatch(word[:30])) for word in words)
    best = max(("en", "fr", "es", "de"), key=hits.__getitem__)
    if hits["other"] * 2 >= max(hits[best], 1):
        return None
    ordinary = sum(not word.istitle() for word in found)
    # A lone letter is a word in most languages, and in most ciphers.
    lone_letters = sum(len(word) == 1 and word in _WORDS[best] for word in words)
    if hits[best] > lone_letters and hits[best] >= _LEAST_KNOWN_SHARE * ordinary:
        return best
    return "" if len(words) <= _FEW and ordinary < _FEW - 1 and text.isascii() else None
