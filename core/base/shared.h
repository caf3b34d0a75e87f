#pragma once

#include <QSharedData>

namespace holm {

/// A value whose copies share their memory until one of them is written to.
/// Copies may live on different threads.
template <typename T>
class Shared {
public:
    Shared() : box_(new Box) {}

    const T& operator*() const { return box_->value; }
    const T* operator->() const { return &box_->value; }

    T& write() {
        // Acquire, so that another thread's last read comes before our first write.
        if (box_->ref.loadAcquire() != 1)
            box_.detach();
        return box_->value;
    }

    bool isSharedWith(const Shared& other) const { return box_ == other.box_; }

private:
    struct Box : QSharedData {
        T value{};
    };
    QExplicitlySharedDataPointer<Box> box_;
};

} // namespace holm
