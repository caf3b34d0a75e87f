#include "core/io/cbor.h"
#include "core/model/archive.h"
#include "core/model/map_archive.h"
#include "core/rules/rule_sets.h"

#include <QCborStreamWriter>

namespace holm::io {
namespace {

class Writer final : public Archive {
public:
    explicit Writer(QByteArray& bytes) : out_(&bytes) {}

    bool isReading() const override { return false; }

    void integer(const char* key, std::int64_t& value, std::int64_t least, std::int64_t most) override {
        put(key);
        // A stray figure must not make a file that the reader would refuse.
        out_.append(static_cast<qint64>(std::clamp(value, least, most)));
    }
    void text(const char* key, QString& value) override {
        put(key);
        out_.append(value);
    }
    void bytes(const char* key, std::span<std::uint8_t> value) override {
        put(key);
        out_.appendByteString(reinterpret_cast<const char*>(value.data()), std::ssize(value));
    }
    void blob(const char* key, QByteArray& value) override {
        put(key);
        out_.append(value);
    }
    void group(const char* key, const std::function<void()>& members) override {
        put(key);
        map(members);
    }
    void groups(const char* key, std::size_t count, std::size_t,
                const std::function<void(std::size_t)>& member) override {
        put(key);
        out_.startArray(count);
        for (std::size_t index = 0; index < count; ++index)
            map([&] { member(index); });
        out_.endArray();
    }

    void map(const std::function<void()>& members) {
        out_.startMap();
        members();
        out_.endMap();
    }

private:
    void put(const char* key) { out_.appendTextString(key, std::ssize(std::string_view(key))); }

    QCborStreamWriter out_;
};

QByteArray cborOf(const RuleSet& rules, const std::function<void(Writer&)>& writeRest) {
    QByteArray bytes;
    Writer writer(bytes);
    writer.map([&] {
        QString key = rules.key;
        writer.text("rules", key);
        writeRest(writer);
    });
    return bytes;
}

} // namespace

QByteArray cityToCbor(const City& city) {
    return cborOf(city.rules(), [&](Writer& writer) { City(city).archive(writer); });
}

QByteArray mapToCbor(const Map& map) {
    const auto owner = std::ranges::find(ruleSets(), map.kinds().data(),
                                         [](const RuleSet* rules) { return rules->buildings.data(); });
    const RuleSet& rules = **(owner != ruleSets().end() ? owner : ruleSets().begin());
    return cborOf(rules, [&, copy = map](Writer& writer) mutable { archiveMap(writer, copy, rules); });
}

} // namespace holm::io
