"""A form's other questions stop nothing, in each language that we read."""

import csv
import io

import pytest
from event.signups.saving import GAMES, seating

from sheetpress.event.signups import ListSettings, UnclearList, read_list

EXPORTS = {
    "form": """Timestamp,Email Address,Your name,Which game?
10/1/2026 9:14:07,a@example.org,Ada Example,Droids
10/1/2026 9:21:07,b@example.org,Bo Sample,Dead Labor
10/2/2026 9:24:07,c@example.org,Cy Placeholder,Droids
10/3/2026 9:27:07,d@example.org,Di Testcase,Droids""",
    "tickets": """Order ID,Name,Email,Ticket type
1001,Ada Example,a@example.org,Droids
1002,Bo Sample,b@example.org,Dead Labor
1003,Cy Placeholder,c@example.org,Droids
1004,Di Testcase,d@example.org,Droids""",
}
# A heading, and then its four cells.
COLUMNS = """Payment method|Card|Cash|Card|PayPal
How will you pay?|At the door|Online|Online|Online
Paid with|Visa|Cash||Visa
Diet|Vegan||No pork|
Dietary restrictions|none|I am diabetic||gluten free
Nickname|Ace|||Dizzy
What should we put on your mug?|Ace|Bobo|Cyborg|Dizzy
Preferred name|Ada|Bo|Cy|Di
Given names|Ada|Bo|Cy|Di
Family|Example|Sample|Placeholder|Testcase
Middle initial|J||K|
Experience|None|Some|Lots|Some
RPG background|New|Veteran|New|Some
How long have you been gaming?|1|5|10|5
How did you hear about us?|A friend of mine|Poster|Poster|Reddit
Where did you see this event?|Poster|Reddit|Poster|Shop
T-shirt|M|L|M|
Emergency contact|Pat Example|Kim Sample|Lou Other|Max Other
Home address|1 High Street|22 Mill Road|3 Oak Lane|4 Elm Way
National insurance number|QQ123456C|QQ123457C|QQ123458C|QQ123459C
Personal no.|000.111.222-00|000.111.222-01|000.111.222-02|000.111.222-00
Discord handle|ada#1|bo_s||dit
Date of birth|1990-01-02|1985-06-07|2001-03-04|1999-09-09
Gender|F|M|X|F
Photo consent|Yes|No|Yes|Yes
Join our mailing list?|Yes|No|Yes|
Promo code|EARLY||EARLY|
Total paid|5.00|5.00|0.00|5.00
Payment type|Stripe|Free|Stripe|Stripe
Lines and veils|spiders||no harm to children|
Favourite snack|Crisps|Cake||Crisps
Do you need to borrow dice?|Yes|No|No|Yes
What are you hoping to get out of the day?|Fun with my friends|Meet new people||Try something new
Which branch do you usually visit?|Main|Eastside|Main|Bookmobile
How will your child get home?|Picked up|Walks|Picked up|Late bus
My child may be photographed|Yes|No|Yes|Yes
Are you 18 or over?|Yes|No|Yes|Yes
How confident are you with RPGs? (1-5)|1|2|4|1
Native language|English|Polish|English|Welsh
Zahlungsart|Bar|Überweisung|Bar|PayPal
Ernährungsweise|vegan||kein Schwein|
Spitzname|Ace|||Dizzy
Rollenspielerfahrung|keine|viel|etwas|viel
Wie hast du von uns erfahren?|Freunde|Plakat|Plakat|Internet
T-Shirt-Größe|M|L|M|S
Moyen de paiement|Carte bancaire|Chèque|Carte bancaire|Espèces
Restrictions alimentaires|sans porc|||sans gluten
Surnom|Ace|||Dizzy
Comment nous avez-vous connus ?|Amis|Affiche|Amis|Internet
Niveau|Débutant|Expert|Débutant|Moyen
Forma de pago|Tarjeta|Efectivo|Tarjeta|Bizum
Dieta|celíaca|||vegana
Apodo|Ace|||Dizzy
¿Cómo nos has conocido?|Amigos|Cartel|Amigos|Redes
Metodo di pagamento|Carta|Contanti|Carta|Carta
Esperienza|Poca|Molta|Poca|Media
Come ci hai conosciuto?|Amici|Volantino|Amici|Web
Betaalmethode|iDEAL|Contant|iDEAL|iDEAL
Dieetwensen||glutenvrij||vega
Hoe heb je van ons gehoord?|Vrienden|Poster|Poster|Internet
Ksywka|Ace|||Dizzy
Sposób płatności|Przelew|Gotówka|Przelew|BLIK
Skąd o nas wiesz?|Znajomi|Plakat|Plakat|Internet
Rozmiar koszulki|M|L|M|S
Forma de pagamento|Pix|Cartão|Pix|Boleto
Restrições alimentares|sem glúten|||vegana
Como ficou sabendo?|Amigos|Cartaz|Amigos|Redes
Betalsätt|Swish|Kort|Swish|Kontant
Specialkost|nötallergi|||vegan
Tröjstorlek|M|L|M|S
Přezdívka|Ace|||Dizzy
Způsob platby|Převod|Hotově|Převod|Kartou
Способ оплаты|Карта|Наличные|Карта|Карта
Откуда вы о нас узнали?|Друзья|Афиша|Друзья|Сайт
お支払い方法|現金|カード|現金|現金
TRPG経験|あり|なし|あり|あり
Tシャツのサイズ|M|L|M|S
결제 방법|카드|현금|카드|카드
알게 된 경로|친구|포스터|친구|검색
支付方式|微信|现金|微信|支付宝
饮食禁忌|素食|||不吃辣"""


@pytest.mark.parametrize("export", EXPORTS)
@pytest.mark.parametrize("column", COLUMNS.splitlines(), ids=lambda column: column.partition("|")[0])
def test_an_ordinary_extra_column_stops_nothing(export, column):
    rows = zip(EXPORTS[export].splitlines(), column.split("|"), strict=True)
    csv.writer(text := io.StringIO()).writerows([*row.split(","), cell] for row, cell in rows)
    signups = read_list(text.getvalue().encode(), GAMES, ListSettings())
    assert seating(signups) == "Ada Example; Bo Sample/DL; Cy Placeholder; Di Testcase"


@pytest.mark.parametrize(
    "private", ["000.111.222-00", "+44 7700 900123", "QQ123456C", "12 Mill Road", "Has epilepsy"]
)
def test_a_question_quotes_nothing_private(private):
    with pytest.raises(UnclearList, match="Alpha") as unclear:
        text = f"Name,Wave\nAda,{private}\nBo,Alpha\nCy,Alpha\nDi,Beta"
        read_list(text.encode(), GAMES, ListSettings(), usual=["droids"])
    assert private not in repr((unclear.value.questions, unclear.value.source))
