#include "core/io/cty/cty_body.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/cty/cty.h"

#include <QtEndian>

namespace holm::io::cty {
namespace {

// The MacBinary header.
constexpr qsizetype kHeaderBytes = 128;
constexpr qsizetype kNameLengthAt = 1, kNameAt = 2, kSignatureAt = 65, kBodyLengthAt = 83;
constexpr qsizetype kLongestName = kSignatureAt - kNameAt;
constexpr QByteArrayView kSignature("CITYMCRP", 8);

/// The upper half of Mac Roman, in which the header's name is written. The lower half is ASCII.
constexpr QStringView kMacRoman =
    u"ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø"
    u"¿¡¬√ƒ≈∆«»…\u00a0ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ\uf8ffÒÚÛÙıˆ˜¯˘˙˚¸˝˛ˇ";
constexpr int kAsciiCount = 128;

constexpr qsizetype kPlainBytes = 27'120;

struct Wrapper {
    qint64 bytes;
    bool hasHeader;
    MapSize map;
};

constexpr std::array<Wrapper, 6> kWrappers{{
    {kPlainBytes, false, kMapSize},
    {27'248, true, kMapSize},
    {27'264, true, kMapSize},
    {51'120, false, kMapSize},
    {99'120, false, {240, 200}},
    {kLargestFile, false, {360, 300}},
}};

bool holdsAt(QByteArrayView bytes, qsizetype offset, QByteArrayView mark) {
    return bytes.size() >= offset && bytes.sliced(offset).startsWith(mark);
}

/// Calls `visit` with each word of the body, in the file's order.
template <typename SomeBody, typename Visit>
void forEachWord(SomeBody& body, Visit visit) {
    for (auto& series : body.history)
        std::ranges::for_each(series, visit);
    std::ranges::for_each(body.settings, visit);
    for (int x = 0; x < body.cells.width(); ++x)
        for (int y = 0; y < body.cells.height(); ++y)
            visit(body.cells[{x, y}]);
}

QString nameIn(QByteArrayView header) {
    const qsizetype length =
        std::min<qsizetype>(static_cast<std::uint8_t>(header[kNameLengthAt]), kLongestName);
    QString name;
    for (const char byte : header.sliced(kNameAt, length)) {
        const auto code = static_cast<std::uint8_t>(byte);
        name += code < kAsciiCount ? QChar(int{code}) : kMacRoman[code - kAsciiCount];
    }
    name = name.section(u'\0', 0, 0).simplified();
    return name.endsWith(u".cty", Qt::CaseInsensitive) ? name.chopped(4) : name;
}

QByteArray headerFor(const QString& cityName) {
    QByteArray name;
    for (const QChar letter : cityName)
        name += static_cast<char>(letter.unicode() < kAsciiCount ? letter.unicode()
                                                                 : kAsciiCount + kMacRoman.indexOf(letter));
    QByteArray header(kHeaderBytes, '\0');
    header[kNameLengthAt] = static_cast<char>(name.size());
    header.replace(kNameAt, name.size(), name);
    header.replace(kSignatureAt, kSignature.size(), kSignature);
    qToBigEndian<qint32>(kPlainBytes, header.data() + kBodyLengthAt);
    return header;
}

} // namespace

std::int32_t Body::pair(Setting setting) const {
    return settings[setting] * 0x10000 + static_cast<std::uint16_t>(settings[setting + 1]);
}

void Body::setPair(Setting setting, std::int32_t value) {
    settings[setting] = static_cast<std::int16_t>(value >> 16);
    settings[setting + 1] = static_cast<std::int16_t>(value);
}

QString headerNameFor(const QString& name) {
    const QString fitted = name.normalized(QString::NormalizationForm_C).left(kLongestName).simplified();
    const auto isWritable = [](QChar letter) {
        return letter.unicode() < kAsciiCount || kMacRoman.contains(letter);
    };
    return !fitted.isEmpty() && std::ranges::all_of(fitted, isWritable) ? fitted : u"Holm"_s;
}

QString whyForeign(QByteArrayView head, qint64 size) {
    if (size == 0)
        return Tr::tr("It is empty.");
    if (holdsAt(head, 0, "FORM") || holdsAt(head, kHeaderBytes, "FORM"))
        return Tr::tr("It is a SimCity 2000 city, which Holm cannot read.");
    if (holdsAt(head, 0, "\x1f\x8b\x08"))
        return Tr::tr("It is a gzip file, such as the XML cities of MicropolisJ, which Holm cannot read.");
    const auto wrapper = std::ranges::find(kWrappers, size, &Wrapper::bytes);
    if (wrapper == kWrappers.end())
        return Tr::tr("It is not a Holm city, and its size of %1 bytes is not that of a classic city.")
            .arg(numberText(size));
    if (wrapper->hasHeader && !holdsAt(head, kSignatureAt, kSignature))
        return Tr::tr("Its header is not that of a classic city.");
    return {};
}

Body readBody(QByteArrayView file) {
    if (const QString reason = whyForeign(file, file.size()); !reason.isEmpty())
        throw Error(reason);
    const Wrapper& wrapper = *std::ranges::find(kWrappers, file.size(), &Wrapper::bytes);
    Body body{.cells = Grid<std::uint16_t>(wrapper.map)};
    if (wrapper.hasHeader)
        body.name = nameIn(file);
    const char* next = file.data() + (wrapper.hasHeader ? kHeaderBytes : 0);
    forEachWord(body, [&]<typename Word>(Word& word) {
        word = qFromBigEndian<Word>(next);
        next += sizeof word;
    });
    return body;
}

QByteArray writeBody(const Body& body) {
    QByteArray file = body.name ? headerFor(*body.name) : QByteArray();
    forEachWord(body,
                [&](int word) { file.append(static_cast<char>(word >> 8)).append(static_cast<char>(word)); });
    return file;
}

} // namespace holm::io::cty
