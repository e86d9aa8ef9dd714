#include "glass-unit-table.h"

#include <glib/gi18n.h>
#include <string.h>

const char *const glass_base_units[GLASS_BASE_MONEY] = {
  "m", "kg", "s", "A", "K", "mol", "rad", "bit", "lm",
};

static const GlassMeasure length = { N_ ("Length"), { { 1 } }, "m", "km,mi|m,ft,yd|cm,in,mm" };
static const GlassMeasure area = { N_ ("Area"), { { 2 } }, NULL, "m²,ft²|ha,acre|km²,mi²|cm²,in²" };
static const GlassMeasure volume = {
  N_ ("Volume"), { { 3 } }, NULL, "L,gal,qt|mL,fl oz,cup|m³,ft³"
};
static const GlassMeasure mass = { N_ ("Mass"), { { 0, 1 } }, "kg", "kg,lb,st|g,oz,mg|t,ton" };
static const GlassMeasure duration = { N_ ("Time"), { { 0, 0, 1 } }, "s", "h,min,s|d,wk,yr|ms,μs" };
static const GlassMeasure speed = { N_ ("Speed"), { { 1, 0, -1 } }, NULL, "km/h,mph,m/s,kn,ft/s" };
static const GlassMeasure economy = { N_ ("Fuel economy"), { { -2 } }, NULL, "L/100km,mpg,km/L" };
static const GlassMeasure temperature = {
  N_ ("Temperature"), { { 0, 0, 0, 0, 1 } }, "K", "°C,°F,K"
};
static const GlassMeasure angle = {
  N_ ("Angle"), { { 0, 0, 0, 0, 0, 0, 1 } }, NULL, "deg,rad,turn,gon"
};
static const GlassMeasure force = { N_ ("Force"), { { 1, 1, -2 } }, "N", "N,lbf,kgf,kN" };
static const GlassMeasure pressure = {
  N_ ("Pressure"), { { -1, 1, -2 } }, "Pa", "bar,psi,atm|kPa,Pa,mmHg"
};
static const GlassMeasure energy = {
  N_ ("Energy"), { { 2, 1, -2 } }, "J", "J,cal,eV|kJ,kcal,BTU|kWh,Wh,MJ"
};
static const GlassMeasure power = { N_ ("Power"), { { 2, 1, -3 } }, "W", "W,kW,hp,MW" };
static const GlassMeasure current = { N_ ("Electricity"), { { 0, 0, 0, 1 } }, "A", "A,mA" };
static const GlassMeasure charge = { N_ ("Electricity"), { { 0, 0, 1, 1 } }, "C", "C,Ah,mAh" };
static const GlassMeasure voltage = { N_ ("Electricity"), { { 2, 1, -3, -1 } }, "V", "V,mV,kV" };
static const GlassMeasure resistance = { N_ ("Electricity"), { { 2, 1, -3, -2 } }, "Ω", "Ω,kΩ,MΩ" };
static const GlassMeasure conductance = { N_ ("Electricity"), { { -2, -1, 3, 2 } }, "S" };
static const GlassMeasure capacitance = {
  N_ ("Electricity"), { { -2, -1, 4, 2 } }, "F", "F,μF,nF,pF"
};
static const GlassMeasure inductance = { N_ ("Electricity"), { { 2, 1, -2, -2 } }, "H", "H,mH,μH" };
static const GlassMeasure flux = { N_ ("Magnetism"), { { 2, 1, -2, -1 } }, "Wb" };
static const GlassMeasure flux_density = { N_ ("Magnetism"), { { 0, 1, -2, -1 } }, "T", "T,mT" };
static const GlassMeasure frequency = {
  N_ ("Frequency"), { { 0, 0, -1 } }, "Hz", "Hz,rpm,kHz|MHz,GHz"
};
static const GlassMeasure amount = {
  N_ ("Amount of substance"), { { 0, 0, 0, 0, 0, 1 } }, "mol", "mol,mmol"
};
static const GlassMeasure data = {
  N_ ("Data"), { { 0, 0, 0, 0, 0, 0, 0, 1 } }, NULL, "MB,MiB,Mbit|GB,GiB|kB,KiB|B,bit|TB,TiB"
};
static const GlassMeasure data_rate = {
  N_ ("Data"), { { 0, 0, -1, 0, 0, 0, 0, 1 } }, NULL, "Mbps,MB/s,Gbps,kbps"
};
static const GlassMeasure light = { N_ ("Light"), { { 0, 0, 0, 0, 0, 0, 0, 0, 1 } } };
static const GlassMeasure illuminance = { N_ ("Light"), { { -2, 0, 0, 0, 0, 0, 0, 0, 1 } } };

#define SMALL GLASS_PREFIX_SMALL
#define LARGE GLASS_PREFIX_LARGE
#define BINARY GLASS_PREFIX_BINARY
#define METRIC (SMALL | LARGE)
#define DATA (LARGE | BINARY) /* so that dB and mb are not read as fractions of a byte */

const GlassPrefix glass_prefixes[] = {
  { "", "" },
  { "k", "kilo", LARGE, 3, "K" },
  { "m", "milli", SMALL, -3 },
  { "c", "centi", SMALL, -2 },
  { "M", "mega", LARGE, 6 },
  { "G", "giga", LARGE, 9 },
  { "T", "tera", LARGE, 12 },
  { "μ", "micro", SMALL, -6, "u" },
  { "n", "nano", SMALL, -9 },
  { "p", "pico", SMALL, -12 },
  { "d", "deci", SMALL, -1 },
  { "da", "deca", SMALL, 1, NULL, "deka" },
  { "h", "hecto", SMALL, 2 },
  { "P", "peta", LARGE, 15 },
  { "E", "exa", LARGE, 18 },
  { "Z", "zetta", LARGE, 21 },
  { "Y", "yotta", LARGE, 24 },
  { "R", "ronna", LARGE, 27 },
  { "Q", "quetta", LARGE, 30 },
  { "f", "femto", SMALL, -15 },
  { "a", "atto", SMALL, -18 },
  { "z", "zepto", SMALL, -21 },
  { "y", "yocto", SMALL, -24 },
  { "r", "ronto", SMALL, -27 },
  { "q", "quecto", SMALL, -30 },
  { "Ki", "kibi", BINARY, 10 },
  { "Mi", "mebi", BINARY, 20 },
  { "Gi", "gibi", BINARY, 30 },
  { "Ti", "tebi", BINARY, 40 },
  { "Pi", "pebi", BINARY, 50 },
  { "Ei", "exbi", BINARY, 60 },
  { "Zi", "zebi", BINARY, 70 },
  { "Yi", "yobi", BINARY, 80 },
  { NULL },
};

#define POUND "0.45359237"
#define GRAVITY "9.80665"
#define GALLON "0.003785411784"

/* Symbols are in saved values, so none may change its meaning or be taken out. */
const GlassUnitRow glass_unit_rows[] = {
  { "m", "|metre|meter|", &length, "1", METRIC },
  { "in", "|inch|inches|", &length, "0.0254" },
  { "ft", "|foot|feet|", &length, "0.3048" },
  { "yd", "|yard|yd|", &length, "0.9144" },
  { "mi", "|mile|", &length, "1609.344" },
  { "nmi", "|nautical mile|", &length, "1852" },
  { "thou", "|thou|", &length, "0.0000254" },
  { "fathom", "|fathom|", &length, "6*0.3048" },
  { "marathon", "|marathon|", &length, "42195" },
  { "furlong", "|furlong|", &length, "660*0.3048" },
  { "Å", "|angstrom|", &length, "1/10000000000", 0, "\u212b" },
  { "au", "|astronomical unit|", &length, "149597870700", 0, "AU" },
  { "ly", "|light year|lightyear|", &length, "299792458*31557600" },
  { "pc", "|parsec|", &length, "149597870700*648000/pi", LARGE },
  { "ha", "|hectare|", &area, "10000" },
  { "acre", "|acre|", &area, "43560*0.3048*0.3048", 0, "ac" },
  { "L", "|litre|liter|ltr|", &volume, "0.001", METRIC, "l" },
  { "cc", "|cc|", &volume, "0.000001" },
  { "gal", "|gallon|us gallon|us gal|", &volume, GALLON, .imperial = "imp gal" },
  { "qt", "|quart|", &volume, GALLON "/4", .imperial = "imp qt" },
  { "pt", "|pint|us pint|", &volume, GALLON "/8", .imperial = "imp pt" },
  { "cup", "|cup|", &volume, GALLON "/16" },
  { "fl oz", "|fluid ounce|floz|fl oz|", &volume, GALLON "/128", .imperial = "imp fl oz" },
  { "tbsp", "|tablespoon|tbsp|tbs|", &volume, GALLON "/256" },
  { "tsp", "|teaspoon|tsp|", &volume, GALLON "/768" },
  { "bbl", "|barrel|", &volume, GALLON "*42" },
  { "imp gal", "|imperial gallon|uk gallon|uk gal|impgal|", &volume, "0.00454609" },
  { "imp pt", "|imperial pint|uk pint|uk pt|imppt|", &volume, "0.00454609/8" },
  { "imp qt", "|imperial quart|", &volume, "0.00454609/4" },
  { "imp fl oz", "|imperial fluid ounce|", &volume, "0.00454609/160" },
  { "g", "|gram|gramme|", &mass, "0.001", METRIC },
  { "t", "|tonne|metric ton|", &mass, "1000", LARGE },
  { "lb", "|pound|lb|", &mass, POUND },
  { "oz", "|ounce|", &mass, POUND "/16" },
  { "st", "|stone|", &mass, POUND "*14" },
  { "ton", "|ton|short ton|", &mass, POUND "*2000", .imperial = "long ton" },
  { "long ton", "|long ton|", &mass, POUND "*2240" },
  /* Not "gr", which many write for the gram. */
  { "grain", "|grain|", &mass, POUND "/7000" },
  { "ozt", "|troy ounce|", &mass, POUND "*480/7000" },
  { "ct", "|carat|", &mass, "0.0002" },
  { "s", "|second|sec|", &duration, "1", METRIC },
  { "min", "|minute|min|", &duration, "60" },
  { "h", "|hour|hr|", &duration, "3600" },
  { "d", "|day|", &duration, "86400" },
  { "wk", "|week|wk|", &duration, "604800" },
  { "mo", "|month|", &duration, "31557600/12" },
  { "yr", "|year|yr|", &duration, "31557600" },
  { "fortnight", "|fortnight|", &duration, "1209600" },
  { "decade", "|decade|", &duration, "31557600*10" },
  { "century", "|century|centuries|", &duration, "31557600*100" },
  { "millennium", "|millennium|millennia|", &duration, "31557600*1000" },
  { "mph", "|mph|", &speed, "1609.344/3600", 0, NULL, "mi/h" },
  { "kph", "|kph|kmh|kmph|", &speed, "1000/3600", 0, NULL, "km/h" },
  { "kn", "|knot|", &speed, "1852/3600", 0, NULL, "nmi/h" },
  { "mpg", "|mpg|", &economy, "1609.344/" GALLON, 0, NULL, "mi/gal", .imperial = "imp mpg" },
  { "imp mpg", "|imperial mpg|", &economy, "1609.344/0.00454609", 0, NULL, "mi/imp gal" },
  { "K", "|kelvin|", &temperature, "1", METRIC },
  { "°C", "|celsius|centigrade|°c|degc|deg c|degree c|degrees c|degree celsius|degrees celsius|",
    &temperature, "1", 0, "℃", NULL, "273.15" },
  { "°F", "|fahrenheit|°f|degf|deg f|degree f|degrees f|degree fahrenheit|degrees fahrenheit|",
    &temperature, "5/9", 0, "℉", NULL, "459.67" },
  { "°R", "|rankine|°r|degr|", &temperature, "5/9" },
  { "ΔK", "|deltak|", &temperature, "1", METRIC },
  { "Δ°C", "|deltac|", &temperature, "1", 0, "ΔC" },
  { "Δ°F", "|deltaf|", &temperature, "5/9", 0, "ΔF" },
  { "Δ°R", "|deltar|", &temperature, "5/9" },
  { "rad", "|radian|", &angle, "1", SMALL },
  { "deg", "|degree|deg|", &angle, "pi/180" },
  { "°", "|", &angle, "pi/180" },
  { "arcmin", "|arcminute|", &angle, "pi/10800" },
  { "arcsec", "|arcsecond|", &angle, "pi/648000" },
  { "gon", "|gradian|grad|", &angle, "pi/200" },
  { "turn", "|turn|revolution|rev|", &angle, "2*pi" },
  { "N", "|newton|", &force, "1", METRIC },
  { "lbf", "|pound force|pounds force|", &force, POUND "*" GRAVITY },
  { "kgf", "|kilogram force|kilograms force|", &force, GRAVITY },
  { "kip", "|kip|", &force, POUND "*" GRAVITY "*1000" },
  { "dyn", "|dyne|", &force, "0.00001" },
  { "Pa", "|pascal|", &pressure, "1", METRIC },
  { "bar", "|bar|", &pressure, "100000", METRIC },
  { "atm", "|atmosphere|", &pressure, "101325" },
  { "psi", "|psi|", &pressure, POUND "*" GRAVITY "/0.0254/0.0254", 0, NULL, "lbf/in²" },
  { "ksi", "|ksi|", &pressure, POUND "*" GRAVITY "*1000/0.0254/0.0254", 0, NULL, "kip/in²" },
  { "Torr", "|torr|", &pressure, "101325/760", SMALL },
  { "mmHg", "|mmhg|", &pressure, "13.5951*" GRAVITY },
  { "inHg", "|inhg|", &pressure, "13.5951*" GRAVITY "*25.4" },
  { "J", "|joule|", &energy, "1", METRIC },
  { "Wh", "|watt hour|watthour|", &energy, "3600", METRIC, "wh", "W·h" },
  { "cal", "|calorie|", &energy, "4.184", METRIC },
  { "Cal", "|food calorie|", &energy, "4184" },
  { "eV", "|electronvolt|electron volt|", &energy, "1.602176634/10000000000000000000", METRIC },
  { "BTU", "|btu|", &energy, "4.1868*" POUND "*1000*5/9" },
  { "erg", "|erg|", &energy, "0.0000001" },
  { "W", "|watt|", &power, "1", METRIC },
  { "VA", "|volt ampere|", &power, "1", LARGE },
  { "hp", "|horsepower|hp|bhp|", &power, "550*0.3048*" POUND "*" GRAVITY },
  { "A", "|ampere|amp|", &current, "1", METRIC },
  { "C", "|coulomb|", &charge, "1", METRIC },
  { "Ah", "|ampere hour|amp hour|", &charge, "3600", METRIC, NULL, "A·h" },
  { "V", "|volt|", &voltage, "1", METRIC },
  { "Ω", "|ohm|", &resistance, "1", METRIC, "ohm" },
  { "S", "|siemens|", &conductance, "1", METRIC },
  { "F", "|farad|", &capacitance, "1", METRIC },
  { "H", "|henry|henries|", &inductance, "1", METRIC },
  { "Wb", "|weber|", &flux, "1", METRIC },
  { "T", "|tesla|", &flux_density, "1", METRIC },
  { "Hz", "|hertz|", &frequency, "1", METRIC, "hz" },
  { "rpm", "|rpm|", &frequency, "1/60", 0, NULL, "min⁻¹" },
  { "bpm", "|bpm|", &frequency, "1/60", 0, NULL, "min⁻¹" },
  { "mol", "|mole|", &amount, "1", METRIC },
  { "bit", "|bit|", &data, "1", DATA, "b" },
  { "B", "|byte|octet|", &data, "8", DATA },
  { "nibble", "|nibble|", &data, "4" },
  { "bps", "|", &data_rate, "1", DATA, NULL, "bit/s" },
  { "lm", "|lumen|", &light, "1", METRIC },
  { "lx", "|lux|", &illuminance, "1", METRIC, NULL, "lm/m²" },
  /* See glass_unit_row_get_hundredth(). */
  { "100km", "|", &length, "100000" },
  { "100mi", "|", &length, "160934.4" },
  { "100m", "|", &length, "100" },
  { "100g", "|", &mass, "0.1" },
  { "100mL", "|", &volume, "0.0001" },
  { NULL },
};

gboolean
glass_unit_row_has_name (const GlassUnitRow *row, const char *text)
{
  for (const char *name = row->names + 1; *name != '\0'; name = strchr (name, '|') + 1) {
    const char *rest = text;

    for (; *name == *rest && *name != '|'; name++)
      rest++;
    if (*name == '|' && rest[*rest == 's'] == '\0')
      return TRUE;
  }
  return FALSE;
}
