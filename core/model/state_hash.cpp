#include "core/model/state_hash.h"

#include "core/model/archive.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace holm {
namespace {

class Hasher final : public Archive {
public:
    QString result() const { return QString::fromLatin1(hash_.result().toHex()); }

    bool isReading() const override { return false; }
    void integer(const char*, std::int64_t& value, std::int64_t, std::int64_t) override { add(value); }
    void text(const char*, QString& value) override { add(value.toUtf8()); }
    void bytes(const char*, std::span<std::uint8_t> value) override {
        add(QByteArrayView(value.data(), std::ssize(value)));
    }
    void blob(const char*, QByteArray& value) override { add(value); }
    void group(const char*, const std::function<void()>& members) override { members(); }
    void groups(const char*, std::size_t count, std::size_t,
                const std::function<void(std::size_t)>& member) override {
        add(static_cast<qint64>(count));
        for (std::size_t index = 0; index < count; ++index)
            member(index);
    }

private:
    void add(qint64 number) {
        std::array<char, sizeof number> bytes{};
        qToLittleEndian(number, bytes.data());
        hash_.addData(QByteArrayView(bytes.data(), bytes.size()));
    }
    void add(QByteArrayView bytes) {
        add(bytes.size());
        hash_.addData(bytes);
    }

    QCryptographicHash hash_{QCryptographicHash::Blake2b_160};
};

} // namespace

QString stateHash(const City& city) {
    // Neither the name nor the past decides anything.
    City present = city;
    present.name.clear();
    present.history = {};
    Hasher hasher;
    QString rules = present.rules().key;
    hasher.text("rules", rules);
    present.archive(hasher);
    return hasher.result();
}

} // namespace holm
