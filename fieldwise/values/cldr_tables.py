"""Made by cldr.py from the Unicode CLDR (Unicode License v3). Do not edit.

Rows end with a semicolon, and a bar parts their cells.
"""

VERSION = "49"

# A month, and its names. A star marks an abbreviation.
MONTHS = """
1|da_schaner ean* eanair ene* enero faoi* faoilleach fhaoilleach gen* gener gennaio ger ian*
ianuarie ion* ionawr jaan* jaanuar jan* janar janeiro janewoore jannar janner jannewaris
januaari januaarip januar januara januari january janv* janvaris janvier jen* jenaro led* leden
ledna oca* ocak ođđajagemannu ođđj* saus* sausio sausis schan* schaner sij* sijecanj sijecnja
sty* styczen stycznia tammi* tammikuu tammikuuta urt* urtarrila xan* xaneiro xin* xineru yan*
yanvar ιαν* ιανουαριοσ ιανουαριου ажь* ажьырныҳəа сту* студзень студзеня січ* січень січня янв*
январы январь января яну* януари јан* јанвар јануар јануари հնվ* հունվար հունվարի იან* იანვარი;
2|chw* chwef* chwefror da_favrer favr* favrer feabh* feabhra feb* febbraio febr* febraro
febreiro febrer febrero febreru febrewaris febrewoore februaari februaarip februar februara
februari februarie februaris february fev* fevereiro fevr* fevral fevrier fra* frar gearr*
gearran ghearran guov* guovvamannu helmi* helmikuu helmikuuta her* hereuer lut* lutego luty ots*
otsaila shk* shkurt sub* subat uno* unor unora vas* vasario vasaris veebr* veebruar velj*
veljaca veljace φεβ* φεβρουαριοσ φεβρουαριου жəаб* жəабран лют* лютага лютии лютого люты феб*
фебруар фев* февр* феврал февралы февраль февраля февруари փետրվար փետրվարի փտվ* თებ* თებერვალი;
3|bre* brezen brezna da_mars kov* kovas kovo maalis* maaliskuu maaliskuuta maart maarts mae*
maerz mar* marc marca march marcius marco marec mars marsi marsip marso mart marta martie marts
martxoa marz marzec marzo marzu maw* mawrth mayrnt mhart mrt* njuk* njukcamannu ozu* ozujak
ozujka μαρ* μαρτιοσ μαρτιου бер* березень березня мар* март марта мартъи мартъииы сак* сакавік
сакавіка хəажəкыра хəажә* մարտ մարտի մրտ* მარ* მარტი; 4|abr* abrell abril abriu aib* aibrean
api* apirila apr* aprel apriili apriilip april aprila aprile aprilie aprilis aprill averil avr*
avrigl avril avrril* bal* balandis balandzio cuo* cuoŋomannu dub* duben dubna ebr* ebrill
ghiblean gibl* giblean huhti* huhtikuu huhtikuuta kwi* kwiecien kwietnia nis* nisan pri* prill
tra* travanj travnja απρ* απριλιοσ απριλιου апр* апрел апрелы апрель апреля април квіт* квітень
квітня кра* красавік красавіка мш* мшаԥы ապր* ապրիլ ապրիլի აპრ* აპრილი; 5|beal* bealtaine
boaldyn ceit* ceitean cheitean da_matg geg* geguze geguzes kve* kveten kvetna maaie maaji maajip
mag* maggio mai maiatza maig maijs maio maj maja majo majus matg may mayis mayo mayu mee mei
mej* mejju mies* miessemannu svi* svibanj svibnja touko* toukokuu toukokuuta μαι* μαιοσ μαιου
лаҵ* лаҵара маи маиы мая мај трав* травень травня մայիս մայիսի մյս* მაი* მაისი; 6|birz* birzelio
birzelis cerven cervna cvn* cze* czerwca czerwiec da_zercladur eka* ekaina geas* geassemannu
giu* giugno gun* gunju haz* haziran iun* iunie iyn* iyun jug* jugno juin jun juna june junh
junho juni junij junijs junio junius juny juune juuni juunip kesa* kesakuu kesakuuta lip*:hr
lipanj lipnja meh* mehefin meith* meitheamh ogmh* ogmhios qer* qershor xun* xuno xunu zercl*
zercladur ιουν* ιουνιοσ ιουνιου июн* июны июнь июня ијн* ијун рашəара рашә* черв* червень червня
чэр* чэрвень чэрвеня юни јун јуни հնս* հունիս հունիսի ივნ* ივნისი; 7|cervence cervenec cvc*
da_fanadur fan* fanadur gor* gorff* gorffennaf heina* heinakuu heinakuuta iuch* iuchar iuil iul*
iulie iyl* iyul juil* juillet jul jula julho juli julij julijs julio juliol julius july jur*
juriol juule juuli juulip korr* korrik liep* liepa liepos lip*:pl lipca lipiec lug* luglio luj*
lujo lul* lulju srp*:hr srpanj srpnja suoi* suoidnemannu tem* temmuz uzt* uztaila xnt* xul*
xullo xunetu ιουλ* ιουλιοσ ιουλιου июл* июлы июль июля ијл* ијул лип* липень липня ліп* ліпень
ліпеня юли јул јули ԥхынгəы ԥхынгә* հլս* հուլիս հուլիսի ივლ* ივლისი; 8|abu* abuztua ag* aggusti
aggustip ago* agost agosto agostu agu* agust agustos aout aug* auguscht august augusta augusti
augusts augustus augusztus avg* avgust avq* avqust avust awst aww* awwissu borg* borgemannu elo*
elokuu elokuuta gush* gusht kol* kolovoz kolovoza luanistyn lun* luna* lunasa lunastal rugp*
rugpjucio rugpjutis sie* sierpien sierpnia srp*:cs srpen srpna αυγ* αυγουστοσ αυγουστου авг*
август августа августы ауг* аугуст жні* жнівень жніуня нанҳəа нанҳә* серп* серпень серпня
օգոստոս օգոստոսի օգս* აგვ* აგვისტო; 9|cakc* cakcamannu da_settember eyl* eylul ira* iraila
mean_fomhair medi mfomh* rugs* rugsejis rugsejo ruj* rujan rujna sen* sentyabr sep* sept*
septamber septembar septembari septembarip september septembra septembre septembrie septembris
septiembre septimber set* setembre setembro seteme setenbre setiembre sett* settember settembre
settembru sht* shtator sult* sultain syys* syyskuu syyskuuta szept* szeptember wrz* wrzesien
wrzesnia zar* zari σεπ* σεπτεμβριοσ σεπτεμβριου вер* верасень верасня вересень вересня сен*
сент* сентябры сентябрь сентября сентјабр сеп* септембар септември цəыб* цəыббра սեպ* սեպտեմբեր
սեպտեմբերի სექ* სექტემბერი; 10|damh* damhair deireadh_fomhair dfomh* eki* ekim golg*
golggotmannu hyd* hydref lis*:hr listopad:hr listopada:hr loka* lokakuu lokakuuta och* ochobre
oct* october octobre octombrie octubre okt* oktobar oktobari oktobarip oktober oktobra oktobris
oktoober oktuuber oktyabr oto* otobre ott* ottobre ottubru out* outubro paz* pazdziernik
pazdziernika rij* rijen rijna spal* spalio spalis tet* tetor urr* urria οκτ* οκτωβριοσ οκτωβριου
жовт* жовтень жовтня жьҭ* жьҭаара кас* кастрычнік кастрычніка окт* октобар октомври октябры
октябрь октября октјабр հոկ* հոկտեմբեր հոկտեմբերի ოქტ* ოქტომბერი; 11|aza* azaroa da_november
kas* kasim lapkr* lapkricio lapkritis lis*:cs:pl listopad:cs:pl listopada:pl listopadu marras*
marraskuu marraskuuta mee_houney nen* nentor nof* nofember noiembrie nov* novamber novembar
novembari novembarip november novembra novembre novembris novembro novembru noveme novenbre
noviembre novimber noy* noyabr pay* payares samh* samhain skab* skabmamannu stu* studeni
studenoga tach* tachwedd νοε* νοεμβριοσ νοεμβριου абҵ* абҵара лист* листопад листопада ліс*
лістапад лістапада нов* новембар ное* ноември ноя* нояб* ноябры ноябрь ноября ној* нојабр նոյ*
նոյեմբեր նոյեմբերի ნოე* ნოემბერი; 12|abe* abendua ara* aralik avi* avientu da_december dec*
decembar decembari decembarip december decembra decembre decembrie decembris decembro dek*
dekabr des* desember desembre deseme desimber det* dets* detsember dez* dezamber dezember
dezembro dezenbre dhj* dhjetor dic* dicembre dicembru diciembre dubh* dubhlachd gru* grudnia
grudzien gruod* gruodis gruodzio joulu* joulukuu joulukuuta juov* juovlamannu mee_ny_nollick
noll* nollaig pro* prosinac prosinca prosince prosinec rhag* rhagfyr δεκ* δεκεμβριοσ δεκεμβριου
груд* грудень грудня дек* декабр декабры декабрь декабря декември дец* децембар сне* снежань
снежня ԥхынҷ* ԥхынҷкәын դեկ* դեկտեմբեր դեկտեմբերի დეკ* დეკემბერი;
"""

# The names of weekdays.
WEEKDAYS = """
antradienis arfininngorneq asteartea asteazkena astelehena ataasinngorneq bazar bazar_ertəsi
bearjadat carsamba cetrtek ceturtdiena cetvrtak csutortok ctvrtek cuma cumartesi cumə
cumə_axsami czwartek cərsənbə cərsənbə_axsami de_ceadaoin de_domhnaigh de_haoine de_luain
de_mairt de_sathairn deardaoin deluns denschdeg diardaoin diciadain didomhnaich dienstag
dihaoine dijaus dijous dilluns diluain dimairt dimanche dimars dimarts dimecres dimenge
dimercles dinsdag disathairne dissabte diuendres diumenge divendres domenega domenica domingo
domingu donderdag donnerstag donneschdeg dumengia duminica dunschtig duorasdat dydd_gwener
dydd_iau dydd_llun dydd_mawrth dydd_mercher dydd_sadwrn dydd_sul e_diel e_enjte e_hene e_marte
e_merkure e_premte e_shtune esmaspaev fimmtudagur fostudagur fredag freed freidai freideg
freitag fri friday friggjadagur friitig gaskavahkku gievgia giovedi glindesdi hetfo hosdagur
igandea jedoonee jeheiney jelhein jemayrt jercean jerdein jesarn jeudi joi jueves kedd
keskiviikko keskiviikkona ketvirtadienis kolmapaev larunbata lauantai lauantaina laugardagur
laupaev laurdag lavvardat leygardagur llunes lordag lundi lunedi lunes luni luns lørdag
maanantai maanantaina maandag maantig manadagur mandag manudagur mardi marlunngorneq martedi
martes marti maŋŋebarga meindeg mercoledi mercore mercores mercredi mesemna mettwoch miercoles
miercuri mikudagur mittwoch mittwuch miðvikudagur moandei mon monday montag mundai nedela nedele
nedelja nedjelja neljapaev niedziela onsdag osteguna ostirala otrdiena patek pazar pazartesi
penktadienis pentek perjantai perjantaina persembe petak petek piatek piatok piektdiena
pingasunngorneq pirmadienis pirmdiena pondeli pondelok ponedeljak ponedeljek ponedjeljak
poniedzialek puhapaev reede sabado sabadu sabato sabo sali sambata samedi samschdeg samschtig
samstag saninj sapaat sat saturday sekmadienis sestadienis sestdiena sisamanngorneq snein sneon
sobota sonda sondag sondai sonndeg sonntag sotnabeaivi sreda srijeda sroda streda stvrtok subota
sun sunday sunntig sunnudagur sunnuntai sunnuntaina svetdiena szerda szombat søndag sənbə
tallimanngorneq teisdai teisipaev thu thursday tiisdei tiistai tiistaina tirsdag tisdag
tongersdei torek torsdag torstai torstaina treciadienis tresdiena tue tuesday tuursdai tysdag
tysdagur utery utorak utorok vasarnap venare venderdi vendredi venerdi venres vienres viernes
vineri vrijdag vuossarga wed wednesday weedensdai woansdei woensdag wtorek xoves xueves zaterdag
ziischtig zoba zondag þriðjudagur δευτερα κυριακη παρασκευη πεμπτη σαββατο τεταρτη τριτη амҽыша
асабша ауторак ахаша ахәаша ашәахьа аҩаша аԥшьаша базар базар_ертәси воскресенье вторник
вівторок дыццӕг къуырисӕр маирӕмбон недела неделя недеља неділя недјеља нядзеля пʼятниця
панядзелак петак петок петък понеделник понедельник понедељак понеділок понедјељак пятница
пятніца сабат сабота серада середа среда сриједа сряда суббота субота събота уторак хуыцаубон
цыппӕрӕм чацвер четвер четверг четвртак четврток четвъртък чәршәнбә чәршәнбә_ахшамы шәнбә ҹүмә
ҹүмә_ахшамы ӕртыццӕг երեքշաբթի երկուշաբթի կիրակի հինգշաբթի շաբաթ ուրբաթ չորեքշաբթի კვირა
ოთხშაბათი ორშაბათი პარასკევი სამშაბათი შაბათი ხუთშაბათი;
"""

# A language, the mark after its day, and its accented letters.
LANGUAGES = """
cs|.|áéíóúýčěňřšůž; hr|.|ćčšž; pl||óąęłńśż;
"""

# The words within dates, such as the `de` of `3 de mayo`.
PARTICLES = """
a d de del e gada ko m mh ren ta аз г р ш;
"""

# A power of ten, and its names.
MAGNITUDES = """
3|bin dausend dsd duhahat duhat duizend duusen ezer hilj hiljada hiljade mhile mie mii mije mil
mila mile miler milers millar millares mille millier miltean min tausend thousand tis tisic
tisica tisice tisoc tisuca tisuce tsg tuh tuhat tuhatta tukst tukstanciai tukstancio tukstanciu
tukstantis tukstosi tukstosu tukstotis tus tusen tusind tusund tuusig tuzen tys tysiac tysiaca
tysiace tysiecy þusund χιλ χιλιαδα χιλιαδεσ илј илјада илјади тис тисяч тисяча тисячі тыс тысяч
тысяча тысячи тысячы хил хиляди хиљ хиљада хиљаде հազար հզր ათასი; 6|mhillean mhilliun mil
milhao milhoes milijon milijona milijonai milijonas milijoni milijono milijonov milijonu milijun
milijuna milio milioane milioi milion miliona milione milioni milionov milionow milions milionu
miliony miliwn milj miljoen miljon miljona miljonat miljoner miljoni miljonit miljons miljonu
miljoon miljoona miljoonaa mill millean milleanan millio million millionar millionen millioner
millionir millions millioon millioone millioun milliounen milliun milliuns milljon milljonir
millon millones millons milyon mio miu mln εκατομμυρια εκατομμυριο мил милион милиона милиони
миллион миллиона миллионов млн мільен мільена мільенау мільены мільион мільиона мільиони
мільионів միլիոն մլն მილიონი მლნ; 9|bhillean bhilliun biliwn billean billeanan billion billiun
mbilliun mia miliard miliarda miliarde miliardi miliardo miliardow miliards miliardy milijard
milijarda milijardai milijardas milijarde milijardi milijardo milijardu miljaard miljard
miljarder miljardi miljardia miljardit miljards miljardu milliard milliarda milliardar
milliardas milliarde milliarden milliarder milliardir milliards milljarðar milljarður milyar
milyard mld mljrd mlr mlrd mrd δισ δισεκατομμυρια δισεκατομμυριο милиард милиарда милијарда
милијарде милијарди миллиард миллиарда миллиардов милј млрд мільярд мільярда мільярдау мільярди
мільярды мільярдів միլիարդ մլրդ მილიარდი მლრდ; 12|bil biliao bilijon bilijona bilijoni bilijonov
bilijun bilijuna bilio bilioes bilioi bilion biliona bilioni bilionov bilionow bilions bilionu
biliony bilj biljoen biljon biljona biljonat biljoner biljoon biljoona biljoonaa bill billio
billion billionar billionen billioner billionir billions billioon billioone billioun billiounen
billiun billiuns billjon billjonir billon billones billons bio biu bln dtrilliun thrillean
thrilliun tril trilijonai trilijonas trilijono trilijonu trilioane trilion triliwn trilj triljon
triljoni triljonit triljons triljonu trillean trilleanan trillion trilliun trilyon trln τρισ
τρισεκατομμυρια τρισεκατομμυριο бил билион билиона билиони трилион трилиона триллион триллиона
триллионов трильион трильиона трильиони трильионів трлн трыльен трыльена трыльенау трыльены
տրիլիոն տրլն ტრილიონი ტრლ;
"""

# A code, its decimals, decimal marks, signs, names, countries.
CURRENCIES = """
AED|2|.||united_arab_emirates_dirham|united_arab_emirates;
AFN|0|,.|؋|afghan_afghani|afghanistan; ALL|0|,||albanian_lek leku_shqiptar|albania shqiperi;
AMD|2|,|֏|armenian_dram հայկական_դրամ|armenia հայաստան;
ANG|2|,.||netherlands_antillean_guilder|; AOA|2|,||angolan_kwanza|angola;
ARS|2|,|$|argentine_peso|argentina; AUD|2|.|$ A$|australian_dollar|australia;
AWG|2|,.||aruban_florin|aruba; AZN|2|,.|₼|azerbaijani_manat azərbaycan_manati манат|azerbaijan
azərbaycan азәрбајҹан; BAM|2|,||bosanskohercegovacka_konvertibilna_marka
bosnia-herzegovina_convertible_mark konvertibilna_marka босанскохерцеговачка_конвертибилна_марка
конвертибилна_марка|bosna_i_hercegovina bosnia_&_herzegovina босна_и_херцеговина;
BBD|2|.|$|barbadian_dollar|barbados; BDT|2|.|৳|bangladeshi_taka|bangladesh;
BGN|2|,||bulgarian_lev български_лев|bulgaria българия; BHD|3|.||bahraini_dinar|bahrain;
BIF|0|,.||burundian_franc|burundi; BMD|2|.|$|bermudan_dollar|bermuda;
BND|2|,|$|brunei_dollar|brunei; BOB|2|,||bolivian_boliviano|bolivia;
BRL|2|,|R$|brazilian_real|brazil; BSD|2|.|$|bahamian_dollar|bahamas;
BTN|2|.||bhutanese_ngultrum|bhutan; BWP|2|.||botswanan_pula|botswana; BYN|2|,||belarusian_ruble
беларускі_рубель белорусскии_рубль|belarus беларусь; BYR|0|,|||belarus беларусь;
BZD|2|.|$|belize_dollar|belize; CAD|2|,.|$ CA$|canadian_dollar|canada;
CDF|2|,||congolese_franc|congo_-_kinshasa; CHF|2|,.||franc_suisse franco_svizzero
schweizer_franken schwiizer_franke swiss_franc|schweiz schwiiz suisse svizzera switzerland;
CLP|0|,|$|chilean_peso|chile; CNY|2|.|CN¥ ¥|chinese_yuan|china;
COP|0|,|$|colombian_peso|colombia; CRC|2|,|₡|costa_rican_colon|costa_rica;
CUC|2|.||cuban_convertible_peso|cuba; CUP|2|.|$|cuban_peso|cuba;
CVE|2|,||cape_verdean_escudo|cape_verde; CZK|2|,||ceska_koruna czech_koruna|cesko czechia;
DJF|0|,.||djiboutian_franc|djibouti; DKK|2|,||danish_krone dansk_krone|danmark denmark;
DOP|2|.|RD$|dominican_peso|dominican_republic; DZD|2|,||algerian_dinar|algeria;
EGP|2|.||egyptian_pound|egypt; ERN|2|.||eritrean_nakfa|eritrea;
ETB|2|.||ethiopian_birr|ethiopia; EUR|2||€|euro|european_union; FJD|2|.|$|fijian_dollar|fiji;
FKP|2|.|£|falkland_islands_pound|falkland_islands; GBP|2|.|£|british_pound|united_kingdom;
GEL|2|,|₾|georgian_lari ქართული_ლარი|georgia საქართველო; GHS|2|.|GH₵|ghanaian_cedi|ghana;
GIP|2|.|£|gibraltar_pound|gibraltar; GMD|2|.||gambian_dalasi|gambia;
GNF|0|,||guinean_franc|guinea; GTQ|2|.||guatemalan_quetzal|guatemala;
GYD|2|.|$|guyanaese_dollar|guyana; HKD|2|.|HK$|hong_kong_dollar|hong_kong_sar_china;
HNL|2|.||honduran_lempira|honduras; HRK|2|,||croatian_kuna hrvatska_kuna|croatia hrvatska;
HTG|2|,||haitian_gourde|haiti; HUF|0|,||hungarian_forint magyar_forint|hungary magyarorszag;
IDR|0|,||indonesian_rupiah|indonesia; ILS|2|.|₪|israeli_new_shekel|israel;
INR|2|.|₹|indian_rupee|india; IQD|0|.||iraqi_dinar|iraq; IRR|0|.||iranian_rial|iran;
ISK|0|,||icelandic_krona islensk_krona|iceland island; JMD|2|.|$|jamaican_dollar|jamaica;
JOD|3|.||jordanian_dinar|jordan; JPY|0|.|¥|japanese_yen|japan; KES|2|.||kenyan_shilling|kenya;
KGS|2|,||kyrgyz_som|kyrgyzstan; KHR|2|.|៛|cambodian_riel|cambodia;
KMF|0|,.||comorian_franc|comoros; KPW|0|.||north_korean_won|north_korea;
KRW|0|.|₩|south_korean_won|south_korea; KWD|3|.||kuwaiti_dinar|kuwait;
KYD|2|.|$|cayman_islands_dollar|cayman_islands; KZT|2|,|₸|kazakhstani_tenge|kazakhstan;
LAK|0|,|₭|laotian_kip|laos; LBP|0|,||lebanese_pound|lebanon;
LKR|2|.||sri_lankan_rupee|sri_lanka; LRD|2|.|$|liberian_dollar|liberia;
LSL|2|.||lesotho_loti|lesotho; LYD|3|,||libyan_dinar|libya; MAD|2|,||moroccan_dirham|morocco;
MDL|2|,||leu_moldovenesc moldovan_leu|moldova republica_moldova;
MGA|0|,.||malagasy_ariary|madagascar; MKD|2|,||macedonian_denar македонски_денар|north_macedonia
северна_македонија; MMK|0|.||myanmar_kyat|myanmar_(burma); MNT|2|.|₮|mongolian_tugrik|mongolia;
MOP|2|,.||macanese_pataca|macao_sar_china; MRO|0|,|||mauritania;
MRU|2|,||mauritanian_ouguiya|mauritania; MUR|2|,.||mauritian_rupee|mauritius;
MVR|2|.||maldivian_rufiyaa|maldives; MWK|2|.||malawian_kwacha|malawi; MXN|2|.|$
MX$|mexican_peso|mexico; MYR|2|.||malaysian_ringgit|malaysia;
MZN|2|,||mozambican_metical|mozambique; NAD|2|.|$|namibian_dollar|namibia;
NGN|2|.|₦|nigerian_naira|nigeria; NIO|2|.|C$|nicaraguan_cordoba|nicaragua;
NOK|2|,||norske_kroner norwegian_krone|noreg norge norway; NPR|2|.||nepalese_rupee|nepal;
NZD|2|.|$ NZ$|new_zealand_dollar|new_zealand; OMR|3|.||omani_rial|oman;
PAB|2|.||panamanian_balboa|panama; PEN|2|.||peruvian_sol|peru;
PGK|2|.||papua_new_guinean_kina|papua_new_guinea; PHP|2|.|₱|philippine_peso|philippines;
PKR|2|.||pakistani_rupee|pakistan; PLN|2|,||polish_zloty zloty_polski|poland polska;
PYG|0|,.|₲|paraguayan_guarani|paraguay; QAR|2|.||qatari_riyal|qatar; RON|2|,||leu_romanesc
romanian_leu|romania romania; RSD|2|,||serbian_dinar srpski_dinar српски_динар|serbia srbija
србија; RUB|2|,|₽|russian_ruble россиискии_рубль|russia россия; RWF|0|,.||rwandan_franc|rwanda;
SAR|2|.||saudi_riyal|saudi_arabia; SBD|2|.|$|solomon_islands_dollar|solomon_islands;
SCR|2|,.||seychellois_rupee|seychelles; SDG|2|.||sudanese_pound|sudan; SEK|2|,||svensk_krona
swedish_krona|sverige sweden; SGD|2|.|$|singapore_dollar|singapore;
SHP|2|.|£|st_helena_pound|st_helena,_ascension_&_tristan_da_cunha;
SLE|2|.||sierra_leonean_leone|sierra_leone; SLL|0|.|||sierra_leone;
SOS|0|.||somali_shilling|somalia; SRD|2|,|$|surinamese_dollar|suriname;
SSP|2|.|£|south_sudanese_pound|south_sudan; STD|0|,|||sao_tome_&_principe;
STN|2|,||sao_tome_&_principe_dobra|sao_tome_&_principe; SYP|0|.||syrian_pound|syria;
SZL|2|,.||swazi_lilangeni|eswatini; THB|2|.|฿|thai_baht|thailand;
TJS|2|,||tajikistani_somoni|tajikistan; TMT|2|,||turkmenistani_manat|turkmenistan;
TND|3|,||tunisian_dinar|tunisia; TOP|2|.|T$|tongan_paʻanga|tonga; TRY|2|,|₺|turk_lirasi
turkish_lira|turkiye; TTD|2|.|$|trinidad_&_tobago_dollar|trinidad_&_tobago; TWD|2|.|$
NT$|new_taiwan_dollar|taiwan; TZS|2|.||tanzanian_shilling|tanzania; UAH|2|,|₴|ukrainian_hryvnia
украинская_гривна украінська_гривня|ukraine украина украіна; UGX|0|.||ugandan_shilling|uganda;
USD|2|.|$|us_dollar|united_states; UYU|2|,|$|uruguayan_peso|uruguay;
UZS|2|,||uzbekistani_som|uzbekistan; VEF|2|,|||venezuela; VES|2|,||venezuelan_bolivar|venezuela;
VND|0|,|₫|vietnamese_dong|vietnam; VUV|0|,.||vanuatu_vatu|vanuatu;
WST|2|.|WS$|samoan_tala|samoa; XAF|0|,.||central_african_cfa_franc|; XCD|2|.|$
EC$|east_caribbean_dollar|; XCG|2|,.||caribbean_guilder|; XOF|0|,||west_african_cfa_franc|;
XPF|0|,||cfp_franc|; YER|0|.||yemeni_rial|yemen; ZAR|2|,||south_african_rand|south_africa;
ZMW|2|.||zambian_kwacha|zambia; ZWG|2|.||zimbabwean_gold|zimbabwe; ZWL|2|.|||zimbabwe;
"""
