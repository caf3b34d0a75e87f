#include "core/base/error.h"
#include "core/base/text.h"
#include "core/city/archive.h"
#include "core/city/rule_sets.h"
#include "core/io/cbor.h"

#include <QCborStreamReader>

namespace holm::io {
namespace {

constexpr qsizetype kLongestText = 1 << 20;
constexpr qsizetype kLongestKey = 64;

/// Reads straight into the city, and only what the city asks for next. No tree of the file is
/// built, so no file can take more memory than the city that it describes.
class Reader final : public Archive {
public:
    explicit Reader(const QByteArray& bytes) : in_(bytes), size_(bytes.size()) {}

    bool isReading() const override { return true; }

    void integer(const char* key, std::int64_t& value, std::int64_t least, std::int64_t most) override {
        enter(key);
        require(in_.isInteger());
        const bool isNegative = in_.isNegativeInteger();
        value = in_.toInteger();
        // CBOR's integers have 65 bits, and one that does not fit changes its sign.
        if ((value < 0) != isNegative || value < least || value > most)
            throw Error(Tr::tr("Its value “%1” is not between %2 and %3.")
                            .arg(path(), numberText(least), numberText(most)));
        in_.next();
        leave();
    }
    void text(const char* key, QString& value) override {
        enter(key);
        require(in_.isString());
        const QByteArray utf8 = string(kLongestText);
        require(utf8.isValidUtf8());
        value = QString::fromUtf8(utf8);
        leave();
    }
    void bytes(const char* key, std::span<std::uint8_t> value) override {
        enter(key);
        require(in_.isByteArray());
        readString(reinterpret_cast<char*>(value.data()), std::ssize(value));
        leave();
    }
    void blob(const char* key, QByteArray& value) override {
        enter(key);
        require(in_.isByteArray());
        value = string(size_);
        leave();
    }
    void group(const char* key, const std::function<void()>& members) override {
        enter(key);
        map(members);
        leave();
    }
    void groups(const char* key, std::size_t, std::size_t most,
                const std::function<void(std::size_t)>& member) override {
        enter(key);
        require(in_.isArray() && in_.enterContainer());
        for (std::size_t index = 0; in_.hasNext(); ++index) {
            require(index < most);
            map([&] { member(index); });
        }
        leaveContainer();
        leave();
    }

    void map(const std::function<void()>& members) {
        require(in_.isMap() && in_.enterContainer());
        members();
        leaveContainer();
    }
    void finish() const { require(in_.currentOffset() == size_); }

    void require(bool isSound) const {
        if (!isSound)
            throw Error(Tr::tr("Its value “%1” is missing or damaged.").arg(path()));
    }

private:
    void enter(const char* key) {
        keys_.push_back(key);
        require(in_.hasNext() && in_.isString() && string(kLongestKey) == key);
    }
    void leave() {
        require(in_.lastError() == QCborError::NoError);
        keys_.pop_back();
    }
    void leaveContainer() {
        require(in_.lastError() == QCborError::NoError && !in_.hasNext() && in_.leaveContainer());
    }

    QByteArray string(qsizetype longest) {
        const auto most = static_cast<quint64>(std::min<qint64>(longest, size_ - in_.currentOffset()));
        require(in_.isLengthKnown() && in_.length() <= most);
        QByteArray value(static_cast<qsizetype>(in_.length()), Qt::Uninitialized);
        readString(value.data(), value.size());
        return value;
    }
    void readString(char* into, qsizetype length) {
        require(in_.isLengthKnown() && in_.length() == static_cast<quint64>(length));
        const auto whole = in_.readStringChunk(into, length);
        require(whole.status == QCborStreamReader::Ok && whole.data == length &&
                in_.readStringChunk(into, 0).status == QCborStreamReader::EndOfString);
    }

    QString path() const {
        QString path = u"city"_s;
        for (const char* key : keys_)
            path += u'.' + QString::fromLatin1(key);
        return path;
    }

    QCborStreamReader in_;
    qsizetype size_;
    std::vector<const char*> keys_;
};

} // namespace

City cityFromCbor(const QByteArray& cbor) {
    Reader reader(cbor);
    std::optional<City> city;
    reader.map([&] {
        QString key;
        reader.text("rules", key);
        std::unique_ptr<Rules> rules = makeRules(key);
        if (!rules)
            throw Error(Tr::tr("It uses the rules “%1”, which this version of Holm does not have.")
                            .arg(key.left(kLongestKey)));
        city.emplace(Map(MapSize{1, 1}), std::move(rules)).archive(reader);
        city->name.truncate(City::kLongestName);
    });
    reader.finish();
    return std::move(city).value();
}

} // namespace holm::io
