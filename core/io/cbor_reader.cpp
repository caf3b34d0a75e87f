#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/cbor.h"
#include "core/io/migrations/migrations.h"
#include "core/model/archive.h"
#include "core/model/map_archive.h"
#include "core/rules/rule_sets.h"

#include <QCborArray>
#include <QCborMap>
#include <QCborStreamReader>

#include <cstring>
#include <limits>

namespace holm::io {
namespace {

constexpr qsizetype kLongestText = 1 << 20;
constexpr qsizetype kLongestKey = 64;
/// Several times what the fullest city has. A value of one byte in the file can take 75 in a tree.
constexpr int kMostValues = 1 << 19;
constexpr int kDeepestNesting = 16;
/// Qt's parser catches bad_alloc and gives this code, which its enum has no name for.
constexpr auto kOutOfMemory = static_cast<QCborError::Code>(std::numeric_limits<int>::min());

/// Whether `cbor` is one whole value, whose tree takes little more memory than its bytes do.
bool isModestTree(const QByteArray& cbor) {
    QCborStreamReader in(cbor);
    int values = 0;
    do {
        if (!in.hasNext() && in.containerDepth() > 0)
            in.leaveContainer();
        else if (++values > kMostValues || !in.isValid() || in.isTag() ||
                 in.containerDepth() > kDeepestNesting ||
                 !(in.isContainer() ? in.enterContainer() : in.next()))
            return false;
    } while (in.containerDepth() > 0 && in.lastError() == QCborError::NoError);
    return in.lastError() == QCborError::NoError && in.currentOffset() == cbor.size();
}

/// Reads the present format. An older one has been migrated by now.
class Reader final : public Archive {
public:
    bool isReading() const override { return true; }

    void integer(const char* key, std::int64_t& value, std::int64_t least, std::int64_t most) override {
        value = take(key, QCborValue::Integer).toInteger();
        if (value < least || value > most)
            throw Error(Tr::tr("Its value “%1” is not between %2 and %3.")
                            .arg(pathTo(key), numberText(least), numberText(most)));
    }

    void text(const char* key, QString& value) override {
        value = take(key, QCborValue::String).toString();
        require(value.size() <= kLongestText, key);
    }

    void bytes(const char* key, std::span<std::uint8_t> value) override {
        const QByteArray found = take(key, QCborValue::ByteArray).toByteArray();
        require(found.size() == std::ssize(value), key);
        std::memcpy(value.data(), found.constData(), value.size());
    }

    void blob(const char* key, QByteArray& value) override {
        value = take(key, QCborValue::ByteArray).toByteArray();
    }

    void group(const char* key, const std::function<void()>& members) override {
        within(key, take(key, QCborValue::Map), members);
    }

    void groups(const char* key, std::size_t, std::size_t most,
                const std::function<void(std::size_t)>& member) override {
        const QCborArray list = take(key, QCborValue::Array).toArray();
        require(static_cast<std::size_t>(list.size()) <= most, key);
        for (qsizetype index = 0; index < list.size(); ++index)
            within(key, list.at(index), [&] { member(index); });
    }

    /// Reads the members of a map, which must have no others: they would be lost at the next save.
    void within(const char* key, const QCborValue& map, const std::function<void()>& members) {
        require(map.isMap(), key);
        open_.push_back({key, map.toMap()});
        members();
        const bool isAllRead = open_.back().taken == open_.back().map.size();
        open_.pop_back();
        require(isAllRead, key);
    }

private:
    struct OpenMap {
        const char* key;
        QCborMap map;
        qsizetype taken = 0;
    };

    QCborValue take(const char* key, QCborValue::Type type) {
        QCborValue value = open_.back().map.value(QLatin1StringView(key));
        require(value.type() == type, key);
        ++open_.back().taken;
        return value;
    }

    void require(bool isSound, const char* key) const {
        if (!isSound)
            throw Error(Tr::tr("Its value “%1” is missing or damaged.").arg(pathTo(key)));
    }

    QString pathTo(const char* key) const {
        QString path;
        for (const OpenMap& outer : open_)
            path += QString::fromLatin1(outer.key) + u'.';
        return path + QString::fromLatin1(key);
    }

    std::vector<OpenMap> open_;
};

/// Calls `readRest` once the rules are known.
void readTree(const Unpacked& contents, const std::function<void(Reader&, const RuleSet&)>& readRest) {
    QCborParserError error{0, {QCborError::UnknownError}};
    QCborValue tree =
        isModestTree(contents.cbor) ? QCborValue::fromCbor(contents.cbor, &error) : QCborValue();
    if (error.error == kOutOfMemory)
        throw std::bad_alloc();
    if (error.error != QCborError::NoError)
        tree = {};
    for (quint32 version = contents.version; version < kFormatVersion && tree.isMap(); ++version)
        tree = kMigrations.at(version - 1)(tree.toMap());

    Reader reader;
    reader.within("city", tree, [&] {
        QString key;
        reader.text("rules", key);
        const RuleSet* rules = findRuleSet(key);
        if (!rules)
            throw Error(Tr::tr("It uses the rules “%1”, which this version of Holm does not have.")
                            .arg(key.left(kLongestKey)));
        readRest(reader, *rules);
    });
}

} // namespace

City cityFromCbor(const Unpacked& contents) {
    std::optional<City> city;
    readTree(contents, [&](Reader& reader, const RuleSet& rules) {
        city.emplace(Map(MapSize{1, 1}), rules).archive(reader);
        city->name.truncate(City::kLongestName);
    });
    return std::move(city).value();
}

Map mapFromCbor(const Unpacked& contents) {
    Map map;
    readTree(contents, [&](Reader& reader, const RuleSet& rules) { archiveMap(reader, map, rules); });
    return map;
}

} // namespace holm::io
